import { statSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseScript } from '../../hosts/script/parse.ts';
import { type LayerEntry, entriesFor } from '../../runtime/core/layered-disk.ts';
import { FIXED_DATE } from '../../runtime/core/machine.ts';
import type { Shot } from '../runner/protocol.ts';
import { runHeadless } from '../runner/run.ts';

/** Under vitest's five seconds, so that a hang is reported with its line. */
const DEFAULT_TIMEOUT_MS = 3000;

/** How to run a program. */
export interface RunOptions {
  /** The text of an input script. */
  readonly input?: string;
  /** The program's arguments, from `argv[1]` on. */
  readonly args?: readonly string[];
  /** The folder that the program sees as `/`, and never changes. By default, the working directory. */
  readonly disk?: string | URL;
  /** Files that lie over the disk, by path. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** Seeds `rand` and `Math.random`. */
  readonly seed?: number;
  /** The processor time, in ms, that the program may use without ending or taking input. By default, 3000. */
  readonly timeout?: number;
  /** For C programs: folders to find headers in. */
  readonly includes?: readonly string[];
  /** For C programs: macros, as `NAME` or `NAME=VALUE`. */
  readonly defines?: readonly string[];
}

/** What a program did. */
export interface RunResult {
  /** The screenshots that the script took, by name. */
  readonly shots: Record<string, Shot>;
  /** All that it printed. */
  readonly output: string;
  readonly status: number;
  /** The files that it wrote, by path, such as `saves/1.dat`. */
  readonly files: Record<string, Uint8Array>;
}

const toPath = (place: string | URL): string =>
  place instanceof URL || place.startsWith('file:') ? fileURLToPath(place) : place;

/** The given files, and the folders that they need, as a layer over the disk. */
function layerOf(files: NonNullable<RunOptions['files']>): Map<string, LayerEntry> {
  const layer = new Map<string, LayerEntry>();
  for (const [name, contents] of Object.entries(files)) {
    const path = posix.resolve('/', name.replaceAll('\\', '/'));
    // A copy, since a Buffer may be a view of a much larger pool.
    const bytes =
      typeof contents === 'string' ? new TextEncoder().encode(contents) : new Uint8Array(contents);
    for (const [at, entry] of entriesFor(path, bytes, FIXED_DATE)) layer.set(at, entry);
  }
  return layer;
}

/**
 * Runs a program on a clean headless machine: a .ts file, a .c file or a list of them, each as a URL or
 * a path from the working directory. It rejects, naming the program's own line, if the program throws
 * or never ends, and also if it ends before a shot.
 */
export async function run(
  program: string | URL | readonly (string | URL)[],
  options: RunOptions = {},
): Promise<RunResult> {
  const {
    input = '',
    args = [],
    files = {},
    seed,
    timeout = DEFAULT_TIMEOUT_MS,
    includes,
    defines,
  } = options;
  if (typeof input !== 'string')
    throw new TypeError("run: input is the script's text; read a file with 'utf8'");
  const folder = toPath(options.disk ?? '.');
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`run: the disk ${folder} is not a folder`);

  const shots = new Map<string, Shot>();
  const written = new Map<string, Uint8Array>();
  let output = '';
  const status = await runHeadless({
    sources: { files: [program].flat().map(toPath), includes, defines },
    launch: {
      script: parseScript(input, 'input'),
      args,
      seed,
      folder: resolve(folder),
      layer: layerOf(files),
    },
    timeout,
    onReport(report): void {
      if (report.kind === 'print') output += report.text;
      if (report.kind === 'shot') shots.set(report.name, report.shot);
      if (report.kind !== 'write') return;
      if (report.entry?.bytes) written.set(report.path.slice(1), report.entry.bytes);
      else written.delete(report.path.slice(1));
    },
  });
  return { shots: Object.fromEntries(shots), output, status, files: Object.fromEntries(written) };
}
