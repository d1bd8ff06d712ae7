import type { Disk } from '../../runtime/core/disk.ts';
import type { InputEvent } from '../../runtime/core/events.ts';
import type { Host } from '../../runtime/core/host.ts';
import { shutDown } from '../../runtime/core/lifecycle.ts';
import { FIXED_DATE } from '../../runtime/core/machine.ts';
import { type Frame, renderFrame } from '../../runtime/video/frame.ts';
import type { Script, Step } from '../script/script.ts';

/** Where all that a headless program produces goes. */
export interface Outlet {
  print(text: string): void;
  exit(status: number): never;
  shot?(name: string, frame: Frame): void;
  sound?: Host['playSound'];
  /** Hears that the clock is about to move, and that the screen stays as it is until it has. */
  wait?(now: number, until: number, screen: () => Frame | null): void;
}

export interface HeadlessOptions {
  readonly script: Script;
  /** The virtual time past which the program is taken to be waiting for ever. */
  readonly deadline: number;
  readonly disk: Disk;
  readonly args: readonly string[];
  readonly outlet: Outlet;
}

/** The host with no display: its input is a script, and it never waits for real time. */
export class HeadlessHost implements Host {
  readonly disk: Disk;
  readonly args: readonly string[];
  readonly startTime: number;
  readonly playSound: Host['playSound'];
  readonly #outlet: Outlet;
  readonly #deadline: number;
  /** Both are in reverse, so that the next is the last. */
  readonly #steps: Step[];
  readonly #lags: { readonly from: number; readonly to: number }[];

  constructor({ script, deadline, disk, args, outlet }: HeadlessOptions) {
    this.disk = disk;
    this.args = args;
    this.startTime = script.startTime ?? 1000 * FIXED_DATE;
    this.playSound = outlet.sound;
    this.#outlet = outlet;
    this.#deadline = deadline;
    const steps = script.steps.toReversed();
    this.#steps = steps.filter(({ action }) => action.kind !== 'lag');
    this.#lags = steps.flatMap(({ at, action }) =>
      action.kind === 'lag' ? { from: at, to: at + action.ms } : [],
    );
  }

  wait(now: number, until: number): number {
    const reached = Math.max(now + 1, Math.min(until, this.#steps.at(-1)?.at ?? Infinity));
    if (reached > this.#deadline) {
      throw new Error(
        'the program is still waiting, long after its input has ended; end the input script with quit',
      );
    }
    this.#outlet.wait?.(now, reached, renderFrame);
    return reached;
  }

  takeEvent(now: number): InputEvent | undefined {
    while ((this.#steps.at(-1)?.at ?? Infinity) <= now) {
      const { action } = this.#steps.pop()!;
      if (action.kind === 'shot') this.#shoot(action.name);
      else if (action.kind === 'quit') this.#quit();
      else if (action.kind !== 'lag') return action;
    }
    return undefined;
  }

  /** A changed program may overshoot a recorded pause. It then catches up to the same time. */
  lag(now: number): number {
    let ms = 0;
    while ((this.#lags.at(-1)?.from ?? Infinity) <= now) ms = Math.max(ms, this.#lags.pop()!.to - now);
    return ms;
  }

  print(text: string): void {
    this.#outlet.print(text);
  }

  setTitle(): void {}

  exit(status: number): never {
    return this.#outlet.exit(status);
  }

  #shoot(name: string): void {
    const frame = renderFrame();
    if (!frame) throw new Error(`shot ${name}: the program is not in a graphics mode`);
    this.#outlet.shot?.(name, frame);
  }

  /** Open files are saved, but the program's own exit handlers do not run. */
  #quit(): never {
    shutDown();
    return this.exit(0);
  }
}
