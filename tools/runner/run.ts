// Runs a program headless, for the command line and the testing kit alike.

import { readdirSync } from 'node:fs';
import { type Bundle, type Sources, bundleProgram, isCFile } from '../bundle/bundle.ts';
import { libraryModule } from '../bundle/library.ts';
import { type Thread, warmUp, withThread } from './pool.ts';
import { type Failure, type Job, type Report, SCRIPT_NAME } from './protocol.ts';
import { waitForStall } from './watchdog.ts';

export interface RunRequest extends Omit<Job, 'code' | 'isC'> {
  readonly sources: Sources;
  /** The processor time, in ms, that the program may use while its input script does not advance. */
  readonly timeout: number;
  readonly onReport: (report: Exclude<Report, { kind: 'end' }>) => void;
}

type Outcome = number | Failure;

async function execute(
  thread: Thread,
  { code }: Bundle,
  { sources, launch, gif, wav, timeout, onReport }: RunRequest,
): Promise<Outcome> {
  const { worker } = thread;
  const { promise, resolve, reject } = Promise.withResolvers<Outcome>();
  const watch = new AbortController();
  function onMessage(report: Report): void {
    try {
      if (report.kind === 'end') resolve(report.outcome);
      else onReport(report);
    } catch (error) {
      reject(error);
    }
  }
  worker.on('message', onMessage).on('error', reject);
  worker.postMessage({ code, isC: sources.files.some(isCFile), launch, gif, wav } satisfies Job);
  waitForStall(thread, timeout, watch.signal)
    .then(async (failure) => {
      await worker.terminate();
      resolve(failure);
    })
    .catch(reject);
  return promise.finally(() => {
    watch.abort();
    worker.off('message', onMessage).off('error', reject);
  });
}

/** The failure as an error that starts with the program's own file and line. */
async function explain({ message, stack }: Failure, { map }: Bundle, { files }: Sources): Promise<Error> {
  const { locate } = await import('../bundle/locate.ts');
  return new Error(`${locate(stack, map, SCRIPT_NAME) ?? files[0]}: ${message}`);
}

function diskNames({ folder, layer }: Job['launch']): string[] {
  return [...readdirSync(folder), ...(layer?.keys() ?? [])].map((name) => name.replace(/^\//, ''));
}

/** Gives the program's exit status. It throws if the program does, never ends, or misses a shot. */
export async function runHeadless(request: RunRequest): Promise<number> {
  const { sources, launch, onReport } = request;
  warmUp();
  const bundle = await bundleProgram({
    sources,
    launcher: libraryModule('hosts/headless/launch'),
    diskNames: diskNames(launch),
  });

  const untaken = launch.script.steps
    .flatMap(({ action }) => (action.kind === 'shot' ? action.name : []))
    .reverse();
  function countShots(report: Exclude<Report, { kind: 'end' }>): void {
    if (report.kind === 'shot') untaken.pop();
    onReport(report);
  }
  const outcome = await withThread((thread) => execute(thread, bundle, { ...request, onReport: countShots }));
  if (typeof outcome !== 'number') throw await explain(outcome, bundle, sources);
  if (untaken.length > 0) throw new UntakenShots(sources.files[0], outcome, untaken.reverse());
  return outcome;
}

/** The program ended by itself before its script had taken every shot. */
export class UntakenShots extends Error {
  readonly status: number;

  constructor(program: string, status: number, names: string[]) {
    super(
      `${program} ended with status ${status} before ${names.length > 1 ? 'these shots' : 'this shot'}: ${names.join(', ')}`,
    );
    this.status = status;
  }
}
