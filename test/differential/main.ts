// node test/differential/main.ts [AREA...] [--calls N] [--seed N] [--only REGEXP]

import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { AREAS } from './areas.ts';
import type { Area } from './calls.ts';
import { findDifference } from './compare.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    calls: { type: 'string', default: '100000' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: '.' },
  },
});
const options = Object.entries(values).map(([name, value]) => `--${name}=${value}`);

async function check(name: string): Promise<boolean> {
  const area: Area = (await import(`./areas/${name}.ts`)).default;
  const calls = area.calls.filter((call) => new RegExp(values.only).test(call.name));
  const count = calls.length > 0 ? Number(values.calls) : 0;
  const difference = findDifference(area, { calls, count, seed: Number(values.seed) });
  if (difference) console.log(`${name} differs at the last of these (${options.join(' ')}):\n${difference}`);
  else console.log(`${name}: ${count} calls of ${calls.length} kinds, no difference`);
  return !difference;
}

/** Each area gets a process, and so a fresh machine, as it does on the reference. */
function checkApart(name: string): boolean {
  return (
    spawnSync(process.execPath, [import.meta.filename, name, ...options], { stdio: 'inherit' }).status === 0
  );
}

const names = positionals.length > 0 ? positionals : AREAS;
const results = names.length === 1 ? [await check(names[0])] : names.map(checkApart);
process.exitCode = results.includes(false) ? 1 : 0;
