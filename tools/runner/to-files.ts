// A headless run as the command line does it: on the real disk, with its results in files.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ParsedScript } from '../../hosts/script/parse.ts';
import type { Sources } from '../bundle/bundle.ts';
import { writeFile } from '../common/write-file.ts';
import { warmUp } from './pool.ts';
import { UntakenShots, runHeadless } from './run.ts';

export interface FileOptions {
  readonly input?: string;
  readonly shots?: string;
  readonly gif?: string;
  readonly wav?: string;
  readonly timeout: number;
}

async function readScript(path: string | undefined): Promise<ParsedScript> {
  if (path === undefined) return { steps: [], end: 0 };
  const { parseScript } = await import('../../hosts/script/parse.ts');
  return parseScript(readFileSync(path, 'utf8'), path);
}

/** Gives the program's exit status. */
export async function runToFiles(sources: Sources, args: string[], options: FileOptions): Promise<number> {
  warmUp();
  const script = await readScript(options.input);
  const png = script.steps.some(({ action }) => action.kind === 'shot')
    ? await import('./png.ts')
    : undefined;
  try {
    return await runHeadless({
      sources,
      // A recording, which is known by its date, wrote to a layer. So its replay starts from the same files each time.
      launch: { script, args, folder: '.', layer: script.startTime === undefined ? undefined : new Map() },
      gif: options.gif !== undefined,
      wav: options.wav !== undefined,
      timeout: options.timeout,
      onReport(report): void {
        if (report.kind === 'print') (report.isError ? process.stderr : process.stdout).write(report.text);
        if (report.kind === 'shot')
          writeFile(join(options.shots ?? '.', `${report.name}.png`), png!.encodePng(report.shot));
        if (report.kind !== 'recording') return;
        if (report.bytes) writeFile(options[report.format]!, report.bytes);
        else console.error(`mode13h: ${options.gif} was not written, since the program showed no frame`);
      },
    });
  } catch (error) {
    if (!(error instanceof UntakenShots)) throw error;
    // As on the reference, the status stays the program's own.
    console.error(`mode13h: ${error.message}`);
    return error.status;
  }
}
