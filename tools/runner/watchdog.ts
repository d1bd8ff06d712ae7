// Notices a program that will never end, and finds where it is stuck.

import { setTimeout } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import type { Thread } from './pool.ts';
import type { Failure } from './protocol.ts';

const CHECK_MS = 100;

interface DiagnosticReport {
  readonly workers: { header: { threadId: number }; javascriptStack?: { stack?: string[] } }[];
}

/** A diagnostic report interrupts each worker for its stack, which nothing else can do to a busy one. */
function stackOf({ threadId }: Worker): string {
  // Otherwise the report looks up the name of every open socket.
  Object.assign(process.report, { excludeNetwork: true });
  const { workers } = process.report.getReport() as DiagnosticReport;
  return workers.find(({ header }) => header.threadId === threadId)?.javascriptStack?.stack?.join('\n') ?? '';
}

/**
 * Resolves, with where the program is, once it has used `limitMs` of processor time without progress.
 * Processor time, because a busy machine must not fail a test.
 */
export async function waitForStall(
  { worker, online, progress }: Thread,
  limitMs: number,
  signal: AbortSignal,
): Promise<Failure> {
  await online;
  let mark: { readonly progress: number; readonly ms: number } | undefined;
  for (;;) {
    await setTimeout(CHECK_MS, undefined, { signal });
    const { user, system } = await worker.cpuUsage();
    const ms = (user + system) / 1000;
    if (mark?.progress !== progress[0]) mark = { progress: progress[0], ms };
    if (ms - mark.ms < limitMs) continue;
    const message = `the program used ${limitMs / 1000} s of processor time without ending or taking input; if it is only slow, raise the timeout`;
    return { message, stack: stackOf(worker) };
  }
}
