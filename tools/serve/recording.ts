import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { RecordingPart } from '../../hosts/browser/protocol.ts';
import type { Step } from '../../hosts/script/script.ts';
import { writeScript } from '../../hosts/script/write.ts';

/** The most that a killed command loses. A shot is saved at once. */
const SAVE_INTERVAL_MS = 1000;

const isShot = ({ action }: Step): boolean => action.kind === 'shot';

/** One run in the browser, kept as an input script that is whole whenever it is read. */
export class Recording {
  readonly file: string;
  readonly #steps: Step[] = [];
  /** Parts that overtook an earlier one. */
  #early: RecordingPart[] = [];
  #latest: RecordingPart | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** The file is there from the start, since the program may list its folder, and will in the replay. */
  constructor(file: string) {
    this.file = file;
    try {
      mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, '');
    } catch (cause) {
      throw new Error(`--record: cannot write ${file} (${(cause as NodeJS.ErrnoException).code})`, { cause });
    }
  }

  get hasEnded(): boolean {
    return this.#latest?.isLast === true;
  }

  get shots(): number {
    return this.#steps.filter(isShot).length;
  }

  /** Takes a part of the first run to send one, and refuses any other run's. */
  add(part: RecordingPart): void {
    if (this.#latest && this.#latest.seed !== part.seed) throw new Error('another tab is being recorded');
    this.#early = [...this.#early, part].sort((a, b) => a.first - b.first || a.reached - b.reached);
    while (this.#early[0]?.first === this.#steps.length) {
      this.#latest = this.#early.shift()!;
      for (const step of this.#latest.steps) this.#steps.push(step);
    }
    if (part.steps.some(isShot)) this.save();
    else if (part.steps.length > 0) this.#timer ??= setTimeout(() => this.save(), SAVE_INTERVAL_MS);
  }

  /** Writes what there is, and says whether there was anything. */
  save(): boolean {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#latest) return false;
    const { seed, startTime, reached } = this.#latest;
    // A shot is of a frame already shown, so it arrives late, and comes first in its millisecond.
    const steps = this.#steps.toSorted((a, b) => a.at - b.at || Number(isShot(b)) - Number(isShot(a)));
    steps.push({ at: reached + 1, action: { kind: 'quit' } });
    writeFileSync(this.file, writeScript({ seed, startTime, steps }));
    return true;
  }
}
