// The AudioWorklet, which plays on a thread of its own whatever the program and the page are doing.

import { type Sound, Timeline } from './timeline.ts';

// TypeScript has no library for a worklet's globals.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;

class Loudspeaker extends AudioWorkletProcessor {
  #timeline = new Timeline();
  #program: MessagePort | undefined;

  constructor() {
    super();
    this.port.onmessage = ({ data: program }: MessageEvent<MessagePort>) => {
      const timeline = (this.#timeline = new Timeline());
      this.#program?.close();
      this.#program = program;
      program.onmessage = ({ data }: MessageEvent<Sound>) => timeline.add(data);
    };
  }

  process(_inputs: unknown, [[left, right]]: Float32Array[][]): boolean {
    this.#timeline.play(left, right);
    return true;
  }
}

registerProcessor('mode13h', Loudspeaker);
