// A thread that runs bundled programs one after another, each from a clean start.

import { setImmediate } from 'node:timers/promises';
import { inspect } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import type { Outlet } from '../../hosts/headless/host.ts';
import type { LaunchContext } from '../../hosts/headless/launch.ts';
import { equip } from './globals.ts';
import { startLoan } from './memories.ts';
import { compile } from './program.ts';
import type { Failure, Job, Report } from './protocol.ts';
import type { Recording } from './recordings.ts';

/** Counts up while the program gets on with its input script, for the watchdog to see. */
const progress = workerData as Int32Array;
const report = (message: Report, transfer: ArrayBuffer[] = []): void =>
  parentPort!.postMessage(message, transfer);

/** What is thrown comes from the program's context, where `Error` is another class. */
function describe(thrown: unknown): Failure {
  if (!Error.isError(thrown)) return { message: `the program threw ${inspect(thrown)}`, stack: '' };
  const { name, message, stack = '' } = thrown;
  return { message: name === 'Error' ? message : `${name}: ${message}`, stack };
}

async function startRecordings({ gif, wav }: Job): Promise<{ gif?: Recording; wav?: Recording }> {
  if (!gif && !wav) return {};
  const { recordGif, recordWav } = await import('./recordings.ts');
  return { ...(gif && { gif: recordGif() }), ...(wav && { wav: recordWav() }) };
}

async function run(job: Job): Promise<void> {
  const recordings = await startRecordings(job);
  const { end } = job.launch.script;
  const unwinding = new Error('the program has ended');
  let outcome: number | Failure | undefined;
  let time = 0;

  // `exit` unwinds the stack. The `finally` and `catch` blocks on its way are not heard, and get no time.
  const print = (text: string, isError = false): void => {
    if (outcome === undefined) report({ kind: 'print', text, isError });
  };
  const outlet: Outlet = {
    print,
    exit(status): never {
      outcome ??= status;
      throw unwinding;
    },
    shot(name, { w, h, rgba }): void {
      const copy = new Uint8Array(rgba);
      report({ kind: 'shot', name, shot: { w, h, rgba: copy } }, [copy.buffer]);
    },
    sound: recordings.wav?.sound,
    wait(now, until, screen): void {
      if (outcome !== undefined) throw unwinding;
      if (now < end) progress[0]++;
      recordings.gif?.wait?.(now, until, screen);
      time = until;
    },
  };
  const launch: LaunchContext = {
    ...job.launch,
    outlet,
    onWrite: (path, entry) => report({ kind: 'write', path, entry }),
  };

  const program = compile(job.code);
  const loan = startLoan(job.isC);

  // An error inside an async function would otherwise pass for success.
  const onRejection = (reason: unknown): void => {
    if (reason !== unwinding && outcome === 0) outcome = describe(reason);
  };
  process.on('unhandledRejection', onRejection);
  try {
    program.run((world) =>
      equip(Object.assign(world, { MODE13H_LAUNCH: launch, MODE13H_MEMORY: loan }), print),
    );
  } catch (thrown) {
    outcome ??= describe(thrown);
  }
  await setImmediate();
  process.off('unhandledRejection', onRejection);

  for (const format of ['gif', 'wav'] as const) {
    if (recordings[format]) report({ kind: 'recording', format, bytes: recordings[format].finish(time) });
  }
  report({ kind: 'end', outcome: outcome ?? 0 });
  loan.wipe();
  program.tidy();
}

parentPort!.on('message', (job: Job) => void run(job));
