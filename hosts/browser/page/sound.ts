// The sound device. A program's Worker talks to its worklet directly, on a port that is handed over here.

import { MIX_HZ } from '../../../runtime/core/machine.ts';

/** The text of worklet/main.ts, put here by the bundler. */
declare const WORKLET_SOURCE: string;

let context: AudioContext | undefined;
let worklet: MessagePort | undefined;
let waitingPort: MessagePort | undefined;

/** Sound waits for a gesture, and until then is thrown away rather than left to pile up. */
function handOver(): void {
  if (!waitingPort || !worklet || context?.state !== 'running') return;
  worklet.postMessage(waitingPort, [waitingPort]);
  waitingPort = undefined;
}

/** A browser lets sound start only after a gesture, and some only during one. */
export function wakeSound(): void {
  void (document.hidden ? context?.suspend() : context?.resume());
}

/** Opens the sound device, which a silent program never needs. */
export async function openSound(): Promise<void> {
  if (context) return;
  context = new AudioContext({ sampleRate: MIX_HZ, latencyHint: 0.02 });
  context.onstatechange = handOver;
  for (const type of ['keydown', 'pointerdown', 'pointerup', 'visibilitychange'])
    addEventListener(type, wakeSound);
  await context.audioWorklet.addModule(
    URL.createObjectURL(new Blob([WORKLET_SOURCE], { type: 'text/javascript' })),
  );
  const node = new AudioWorkletNode(context, 'mode13h', { numberOfInputs: 0, outputChannelCount: [2] });
  node.connect(context.destination);
  worklet = node.port;
  handOver();
}

/** Silences the last program, and gives the port for the next to send its sound to. */
export function newSoundPort(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  waitingPort = port2;
  waitingPort.start();
  handOver();
  return port1;
}
