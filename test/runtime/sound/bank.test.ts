import * as allegro from 'mode13h';
import { BasicSoundBank } from 'spessasynth_core';
import { expect, test } from 'vitest';
import { host } from '../../../runtime/core/host.ts';
import { LayeredDisk } from '../../../runtime/core/layered-disk.ts';
import { useSettings } from '../../../runtime/core/settings.ts';
import { listen, strengthOf } from './listening.ts';

const WHISTLE = 78;

test('the configuration can name a SoundFont', () => {
  Object.assign(host, { disk: new LayeredDisk(host.disk, { clock: () => 0 }) });
  useSettings({ text: String, value: (_, name) => (name === 'patches' ? 'saw.sf2' : undefined) });
  allegro.allegro_init();
  allegro.install_sound(allegro.DIGI_NONE, allegro.MIDI_AUTODETECT);
  listen(1);
  const whistle = () => allegro.midi_out([0xc0, WHISTLE, 0x90, 69, 100]);
  expect(whistle).toThrow(/cannot use saw.sf2.*no such file/);

  host.disk.write('/saw.sf2', new Uint8Array(BasicSoundBank.getSampleSoundBankFile()));
  whistle();
  // The built-in whistle is nearly a sine, but this bank has only a saw wave, with its strong octave.
  const sound = listen(300);
  expect(strengthOf(sound, 81) / strengthOf(sound, 69)).toBeGreaterThan(0.3);
});
