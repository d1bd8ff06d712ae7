// `mode13h run`

import { parseArgs } from 'node:util';
import { isCFile } from '../bundle/bundle.ts';
import { restartForC } from './engine.ts';
import { SOURCE_OPTIONS, sourcesOf } from './sources.ts';

export const usage = `mode13h run PROGRAM [OPTION...] [-- ARG...]
  Runs a .ts file, or .c files, in the browser. The working directory is its disk.
  -I DIR, -D NAME[=VALUE]   for C programs
  --record FILE             saves what you play as an input script
  --port N                  serves on this port
  --no-open                 only prints the address
  --headless                runs with no browser, on the virtual clock, and then:
  --input SCRIPT            plays this input script
  --shots DIR               saves its shots here (default: the working directory)
  --gif FILE, --wav FILE    saves the whole run's picture or sound
  --timeout SECONDS         stops a program that computes this long and takes no input (default: 60)`;

const BROWSER_OPTIONS = {
  record: { type: 'string' },
  port: { type: 'string' },
  'no-open': { type: 'boolean' },
} as const;

const HEADLESS_OPTIONS = {
  input: { type: 'string' },
  shots: { type: 'string' },
  gif: { type: 'string' },
  wav: { type: 'string' },
  timeout: { type: 'string' },
} as const;

function numberOption(name: string, text: string, max: number): number {
  const value = Number(text);
  if (value >= 0 && value <= max && text.trim()) return value;
  throw new Error(`--${name} takes a number from 0 to ${max}, not "${text}"`);
}

export async function main(argv: string[]): Promise<number | void> {
  const split = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const args = argv.slice(split + 1);
  const { values, positionals } = parseArgs({
    args: argv.slice(0, split),
    options: { headless: { type: 'boolean' }, ...SOURCE_OPTIONS, ...BROWSER_OPTIONS, ...HEADLESS_OPTIONS },
    allowPositionals: true,
  });
  const sources = sourcesOf(positionals, values);
  // There is no browser to keep closed in a headless run, so --no-open is at home in both.
  const misplaced = Object.keys(values.headless ? BROWSER_OPTIONS : HEADLESS_OPTIONS).find(
    (name) => name in values && name !== 'no-open',
  );
  if (misplaced)
    throw new Error(`--${misplaced} ${values.headless ? 'does not go with' : 'needs'} --headless`);

  if (values.headless) {
    if (sources.files.some(isCFile)) restartForC();
    const { runToFiles } = await import('../runner/to-files.ts');
    return runToFiles(sources, args, {
      ...values,
      timeout: 1000 * (numberOption('timeout', values.timeout ?? '60', 1e6) || Infinity),
    });
  }
  const { serveProgram } = await import('../serve/serve.ts');
  const port = numberOption('port', values.port ?? '0', 65_535);
  return serveProgram({ program: sources, args, record: values.record, port, open: !values['no-open'] });
}
