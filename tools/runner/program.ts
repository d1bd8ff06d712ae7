// A bundle, ready to run any number of times. All of its state is in its own variables, so calling it again
// starts it clean. Doing that in the same context keeps what the engine has learnt about its code.

import { type Context, Script, constants, createContext } from 'node:vm';
import { saveBuiltins } from './builtins.ts';
import { SCRIPT_NAME } from './protocol.ts';

const MAX_PROGRAMS = 8;

/** Code that serves many runs is optimised less far, so a run this long does better in a new context. */
const LONG_RUN_MS = 100;

/** A promise's callbacks never run, and so keep their run's objects alive for as long as the context. */
const MAX_RUNS_A_CONTEXT = 100;

interface Stage {
  readonly world: Context;
  readonly start: () => void;
  readonly restore: () => boolean;
  runs: number;
}

export class Program {
  readonly #script: Script;
  #stage: Stage | undefined;
  #lastRunMs = 0;

  constructor(code: string) {
    this.#script = new Script(`(function () {${code}\n})`, { filename: SCRIPT_NAME });
  }

  /** Runs it, once `equip` has set the run's own globals. */
  run(equip: (world: Context) => void): void {
    const stage = (this.#stage ??= this.#createStage());
    const started = performance.now();
    equip(stage.world);
    try {
      stage.start.call(undefined);
    } finally {
      stage.runs++;
      this.#lastRunMs = performance.now() - started;
    }
  }

  /** Clears up after a run. */
  tidy(): void {
    const stage = this.#stage;
    const isWorthKeeping = stage && this.#lastRunMs < LONG_RUN_MS && stage.runs < MAX_RUNS_A_CONTEXT;
    if (!isWorthKeeping || !stage.restore()) this.#stage = undefined;
  }

  #createStage(): Stage {
    // An ordinary global object is as fast as any other; a contextified one calls into C++ for each name.
    const world = createContext(constants.DONT_CONTEXTIFY, { microtaskMode: 'afterEvaluate' });
    return { world, start: this.#script.runInContext(world), restore: saveBuiltins(world), runs: 0 };
  }
}

const programs = new Map<string, Program>();

export function compile(code: string): Program {
  if (programs.size > MAX_PROGRAMS) programs.delete(programs.keys().next().value!);
  return programs.getOrInsertComputed(code, () => new Program(code));
}
