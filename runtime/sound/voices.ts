// Voices are a program's handles on sounds. There are many more of them than channels to play them on.

import { CLAMP } from '../core/macros.ts';
import { now, pass } from '../time/clock.ts';
import { timeVariables } from '../time/variables.ts';
import { Channel, PLAYMODE_LOOP } from './channel.ts';
import { type SAMPLE, checkSample } from './sample.ts';

interface Voice {
  sample: SAMPLE | null;
  /** None if a more important sound has taken it. */
  channel: Channel | undefined;
  /** Whether it may be reused once it has finished. */
  isReleased: boolean;
  /** The `retrace_count` of its last start. */
  started: number;
  priority: number;
}

const VOICE_COUNT = 256;
const SPINS_PER_MS = 1024;

export let channels: readonly Channel[] = [];
export let voices: readonly Voice[] = [];
/** The voice that each channel plays for, if any. */
const owners = /* @__PURE__ */ new Map<Channel, Voice>();

/** The volumes that `set_volume` gave, or -1, and whether left and right are exchanged. */
export const master = { digital: -1, music: -1, isFlipped: false };

let spins = 0;
let spinTime = 0;

/** Lets time pass for a loop that does nothing but wait for a voice, which would never end otherwise. */
export function noticeSpin(): void {
  spins = spinTime === now ? spins + 1 : 0;
  spinTime = now;
  if (spins >= SPINS_PER_MS) pass(1, 'poll');
}

/** Frees every voice, and makes this many channels. */
export function resetVoices(channelCount: number): void {
  const unused: Voice = { sample: null, channel: undefined, isReleased: false, started: 0, priority: 0 };
  voices = Array.from({ length: VOICE_COUNT }, () => ({ ...unused }));
  channels = Array.from({ length: channelCount }, () => new Channel());
  owners.clear();
}

/** A voice by its number. There is none for -1, which is a failed allocation. */
export function findVoice(number: number, call: string): Voice | undefined {
  if (!(number >= -1 && number < VOICE_COUNT)) {
    throw new Error(`${call}: ${number} is not a voice; pass what allocate_voice returned`);
  }
  return voices[number | 0];
}

function hasFinished({ isReleased, channel }: Voice): boolean {
  return isReleased && (channel?.frame ?? -1) < 0;
}

function takeChannel(voice: Voice): void {
  if (!voice.channel) return;
  voice.channel.isPlaying = false;
  owners.delete(voice.channel);
  voice.channel = undefined;
}

function free(voice: Voice): void {
  takeChannel(voice);
  voice.sample = null;
}

/** How readily a voice gives up its channel: more if it is unimportant, old, or does not loop. */
function expendability({ priority, started, channel }: Voice): number {
  const age = CLAMP(0, timeVariables.retrace_count - started, 0x8000);
  return 0x1_0000 - priority * 256 + age + (channel!.mode & PLAYMODE_LOOP ? 0 : 0x8000);
}

/** An unused channel, or else a finished one, or else the most expendable of no higher priority. */
function claimChannel(priority: number): Channel | undefined {
  const unused = channels.find((channel) => !owners.has(channel));
  if (unused) return unused;
  const rivals = channels.map((channel) => owners.get(channel)!);
  const finished = rivals.find(hasFinished);
  const loser =
    finished ??
    rivals
      .filter((voice) => voice.priority <= priority)
      .sort((a, b) => expendability(b) - expendability(a))[0];
  const channel = loser?.channel;
  if (finished) free(finished);
  else if (loser) takeChannel(loser);
  return channel;
}

function claimVoice(): number {
  // A program may play samples without installing sound, and gets voices that have no channel.
  if (voices.length === 0) resetVoices(0);
  const unused = voices.findIndex(({ sample }) => !sample);
  return unused >= 0 ? unused : voices.findIndex(hasFinished);
}

function load(voice: Voice, spl: SAMPLE): void {
  voice.sample = spl;
  voice.isReleased = false;
  voice.started = timeVariables.retrace_count;
  voice.priority = spl.priority | 0;
  voice.channel?.load(spl, master.digital < 0 ? 255 : master.digital);
}

/** Gives a stopped voice for a sample, at full volume and centred, or -1 if all 256 are in use. */
export function allocate_voice(spl: SAMPLE): number {
  checkSample(spl, 'allocate_voice');
  const channel = claimChannel(spl.priority | 0);
  const number = claimVoice();
  if (number < 0) return -1;
  const voice = voices[number];
  takeChannel(voice);
  voice.channel = channel;
  if (channel) owners.set(channel, voice);
  load(voice, spl);
  return number;
}

/** Stops a voice and frees it. */
export function deallocate_voice(voice: number): void {
  const found = findVoice(voice, 'deallocate_voice');
  if (found) free(found);
}

/** Stops a voice and gives it another sample, with its settings as if it were new. */
export function reallocate_voice(voice: number, spl: SAMPLE): void {
  checkSample(spl, 'reallocate_voice');
  const found = findVoice(voice, 'reallocate_voice');
  if (found) load(found, spl);
}

/** Lets a voice play to its end, after which it is free. */
export function release_voice(voice: number): void {
  const found = findVoice(voice, 'release_voice');
  if (found) found.isReleased = true;
}

/** Plays a voice from where it stands, or from the start if it has ended. */
export function voice_start(voice: number): void {
  const found = findVoice(voice, 'voice_start');
  found?.channel?.start();
  if (found) found.started = timeVariables.retrace_count;
}

/** Sets a voice's priority, from 0 to 255. When channels run out, the lower ones lose theirs. */
export function voice_set_priority(voice: number, priority: number): void {
  const found = findVoice(voice, 'voice_set_priority');
  if (found) found.priority = priority | 0;
}

/** A voice's sample, or `null` if it is free, has lost its channel, or was released and has finished. */
export function voice_check(voice: number): SAMPLE | null {
  noticeSpin();
  const found = findVoice(voice, 'voice_check');
  return found?.channel && !hasFinished(found) ? found.sample : null;
}

/** Stops every voice that has this sample. */
export function stop_sample(spl: SAMPLE | null): void {
  for (const voice of voices) if (voice.sample === spl) free(voice);
}
