// Keeps worker threads between runs, since starting one takes longer than most programs do.

import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { libraryModule } from '../bundle/library.ts';

export interface Thread {
  readonly worker: Worker;
  readonly online: Promise<unknown>;
  /** Its one cell changes while the program makes progress. */
  readonly progress: Int32Array;
}

/** More than the cores of a small machine, so that one program that hangs holds up no other. */
const MAX_THREADS = Math.max(4, availableParallelism());

/** Left to itself, the young generation goes on growing for hundreds of runs, to 100 MB. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 12 };

/** The id of a thread that has been stopped. */
const ENDED = -1;

const idle: Thread[] = [];
const waiting: (() => void)[] = [];
let busy = 0;

function startThread(): Thread {
  const progress = new Int32Array(new SharedArrayBuffer(4));
  // The parent's options, such as a test runner's loaders, mean nothing here.
  const worker = new Worker(libraryModule('tools/runner/worker'), {
    workerData: progress,
    execArgv: [],
    resourceLimits: HEAP_LIMITS,
  });
  worker.unref();
  return { worker, online: new Promise((resolve) => worker.once('online', resolve)), progress };
}

/** Starts a thread ahead of need, so that it boots while the program is being bundled. */
export function warmUp(): void {
  if (idle.length + busy === 0) idle.push(startThread());
}

/** Lends a thread. If `use` fails, the thread may be stuck, so it is ended. */
export async function withThread<T>(use: (thread: Thread) => Promise<T>): Promise<T> {
  while (busy === MAX_THREADS) await new Promise<void>((resolve) => waiting.push(resolve));
  busy++;
  const thread = idle.pop() ?? startThread();
  try {
    const result = await use(thread);
    thread.worker.unref();
    if (thread.worker.threadId !== ENDED) idle.push(thread);
    return result;
  } catch (error) {
    await thread.worker.terminate();
    throw error;
  } finally {
    busy--;
    waiting.shift()?.();
  }
}
