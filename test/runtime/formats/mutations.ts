// `node test/runtime/formats/mutations.ts [COUNT [SEED]]`: the long run of damaged files, with a cap on memory and time.

import { spawnSync } from 'node:child_process';

const HEAP_MB = 256;
const RESIDENT_MB = 1024;
const MS_PER_MUTATION = 5;

const [count = 100_000, seed = 1] = process.argv.slice(2).map(Number);

if (process.execArgv.length === 0) {
  const { status, signal } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${HEAP_MB}`, ...process.argv.slice(1)],
    {
      stdio: 'inherit',
      timeout: 10_000 + count * MS_PER_MUTATION,
    },
  );
  if (signal) console.error(`Stopped by ${signal}: out of time or memory`);
  process.exitCode = status ?? 1;
} else {
  const { loaded, slowest } = (await import('./damage.ts')).runMutations(count, seed);
  const resident = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(
    `${loaded} of ${count} loaded and the rest were refused; slowest ${Math.round(slowest)} ms; ${resident} MB at most`,
  );
  if (resident > RESIDENT_MB) process.exitCode = 1;
}
