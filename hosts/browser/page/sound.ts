import type { SoundReport } from '../protocol.ts';

/** The text of worklet/main.ts, put here by the bundler. */
declare const WORKLET_SOURCE: string;

let context: AudioContext | undefined;
let worklet: MessagePort | undefined;

/** A browser lets sound start only after a gesture, and some only during one. */
function followPage(audio: AudioContext): void {
  void (document.hidden ? audio.suspend() : audio.resume());
}

async function openSound(): Promise<void> {
  const audio = (context = new AudioContext({ sampleRate: 48_000 }));
  for (const type of ['keydown', 'pointerdown', 'pointerup', 'gamepadconnected', 'visibilitychange']) {
    addEventListener(type, () => followPage(audio), { capture: true });
  }
  await audio.audioWorklet.addModule(
    URL.createObjectURL(new Blob([WORKLET_SOURCE], { type: 'text/javascript' })),
  );
  const node = new AudioWorkletNode(audio, 'mode13h', { numberOfInputs: 0, outputChannelCount: [2] });
  node.connect(audio.destination);
  worklet = node.port;
}

/** Passes sound to the worklet. The first report opens the device, so a silent program never does. */
export function playSound(sound: SoundReport): void {
  if (!context) void openSound();
  worklet?.postMessage(sound, sound.forecast ? [sound.forecast.buffer] : []);
}

export function stopSound(): void {
  worklet?.postMessage('stop');
}
