// Samples, voices, streams and MIDI. `parse.ts` explains the notation.

import { each } from './parse.ts';

export const SOUND: string = `
int install_sound(int digi, int midi, const char *unused);
void remove_sound(void);
void reserve_voices(int digi_voices, int midi_voices);
${each('digi midi', 'int detect_#_driver(int id);')}
${each('- hardware_', 'void set_#volume(int digi, int midi);\nvoid get_#volume(int *digi, int *midi);')}
void set_volume_per_voice(int scale);
void set_mixer_quality(int quality);
${each('quality frequency bits channels voices buffer_length', 'int get_mixer_#(void);')}
extern DIGI_DRIVER *digi_driver, *digi_input_driver;
extern MIDI_DRIVER *midi_driver, *midi_input_driver;
extern int digi_card, midi_card;

typedef SAMPLE *(*AL_SAMPLE_LOADER)(const char *filename);
typedef int (*AL_SAMPLE_SAVER)(const char *filename, SAMPLE *spl);

${each('sample wav voc', 'SAMPLE *load_#(const char *filename);')}
${each('wav voc', 'SAMPLE *load_#_pf(PACKFILE *f);')}
int save_sample(const char *filename, SAMPLE *spl);
void register_sample_file_type(const char *extension, AL_SAMPLE_LOADER load, AL_SAMPLE_SAVER save);
SAMPLE *create_sample(int bits, int stereo, int freq, int len);
${each('destroy lock stop', 'void #_sample(const SAMPLE *spl);')}
int play_sample(const SAMPLE *spl, int vol, int pan, int freq, int loop);
void adjust_sample(const SAMPLE *spl, int vol, int pan, int freq, int loop);

int allocate_voice(const SAMPLE *spl);
void reallocate_voice(int voice, const SAMPLE *spl);
SAMPLE *voice_check(int voice);
${each('deallocate release', 'void #_voice(int voice);')}
${each('start stop stop_volumeramp stop_frequency_sweep stop_pan_sweep', 'void voice_#(int voice);')}
${each('priority playmode position volume frequency pan', 'void voice_set_#(int voice, int value);')}
${each('position volume frequency pan', 'int voice_get_#(int voice);')}
${each('ramp_volume sweep_frequency sweep_pan', 'void voice_#(int voice, int ms, int target);')}
void voice_set_echo(int voice, int strength, int delay);
${each('tremolo vibrato', 'void voice_set_#(int voice, int rate, int depth);')}

AUDIOSTREAM *play_audio_stream(int len, int bits, int stereo, int freq, int vol, int pan);
void stop_audio_stream(AUDIOSTREAM *stream);
as(bytes) void *get_audio_stream_buffer(AUDIOSTREAM *stream);
void free_audio_stream_buffer(AUDIOSTREAM *stream);

typedef void (*AL_MIDI_MESSAGE_CALLBACK)(int message, int byte1, int byte2);
typedef void (*AL_MIDI_META_CALLBACK)(int type, as(bytes) const unsigned char *data, int length);
typedef void (*AL_MIDI_SYSEX_CALLBACK)(as(bytes) const unsigned char *data, int length);
typedef void (*AL_MIDI_RECORDER)(unsigned char data);

MIDI *load_midi(const char *filename);
MIDI *load_midi_pf(PACKFILE *f);
${each('destroy lock', 'void #_midi(MIDI *midi);')}
int play_midi(MIDI *midi, int loop);
int play_looped_midi(MIDI *midi, int loop_start, int loop_end);
${each('stop_midi midi_pause midi_resume', 'void #(void);')}
int midi_seek(int beat);
int get_midi_length(MIDI *midi);
void midi_out(as(bytes) unsigned char *data, int length);
int load_midi_patches(void);
int load_ibk(const char *filename, int drums);
extern volatile long midi_pos, midi_time;
extern long midi_loop_start, midi_loop_end;
extern AL_MIDI_MESSAGE_CALLBACK midi_msg_callback;
extern AL_MIDI_META_CALLBACK midi_meta_callback;
extern AL_MIDI_SYSEX_CALLBACK midi_sysex_callback;

int install_sound_input(int digi, int midi);
${each('remove stop', 'void #_sound_input(void);')}
${each('bits stereo', 'int get_sound_input_cap_#(void);')}
int get_sound_input_cap_rate(int bits, int stereo);
${each('get_sound_input_cap_parm start_sound_input', 'int #(int rate, int bits, int stereo);')}
int set_sound_input_source(int source);
int read_sound_input(as(bytes) void *buffer);
extern AL_ACTION digi_recorder;
extern AL_MIDI_RECORDER midi_recorder;
`;
