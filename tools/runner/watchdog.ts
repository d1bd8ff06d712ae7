// Notices a program that will never end, and finds the line that it is stuck on.

import { setTimeout } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import type { Position } from '../bundle/locate.ts';
import type { Thread } from './pool.ts';
import { SCRIPT_NAME } from './protocol.ts';

const CHECK_MS = 100;
const PROFILE_MS = 50;

interface ProfileNode {
  readonly id: number;
  readonly callFrame: { readonly url: string; readonly lineNumber: number; readonly columnNumber: number };
  readonly hitCount?: number;
  readonly children?: readonly number[];
  readonly positionTicks?: readonly { readonly line: number; readonly ticks: number }[];
}

/** The worker's stack at its busiest, innermost first. A profile is the one way to see into a busy thread. */
async function sampleStack(worker: Worker): Promise<Position[]> {
  const profiler = await worker.startCpuProfile();
  await setTimeout(PROFILE_MS);
  const { nodes } = JSON.parse(await profiler.stop()) as { nodes: ProfileNode[] };
  const inProgram = nodes.filter(({ callFrame }) => callFrame.url.endsWith(SCRIPT_NAME));
  const stack: Position[] = [];
  let node: ProfileNode | undefined = inProgram.sort((a, b) => (b.hitCount ?? 0) - (a.hitCount ?? 0))[0];
  while (node) {
    const { id, callFrame, positionTicks = [] }: ProfileNode = node;
    for (const { line } of positionTicks.toSorted((a, b) => b.ticks - a.ticks))
      stack.push({ line, column: 1 });
    stack.push({ line: callFrame.lineNumber + 1, column: callFrame.columnNumber + 1 });
    node = inProgram.find(({ children }) => children?.includes(id));
  }
  return stack;
}

/**
 * Resolves, with where the program is, once it has used `limitMs` of processor time without progress.
 * Processor time, because a busy machine must not fail a test.
 */
export async function waitForStall(
  { worker, progress }: Thread,
  limitMs: number,
  signal: AbortSignal,
): Promise<Position[]> {
  let mark: { readonly progress: number; readonly ms: number } | undefined;
  for (;;) {
    await setTimeout(CHECK_MS, undefined, { signal });
    const { user, system } = await worker.cpuUsage();
    const ms = (user + system) / 1000;
    if (mark?.progress !== progress[0]) mark = { progress: progress[0], ms };
    if (ms - mark.ms >= limitMs) return sampleStack(worker);
  }
}
