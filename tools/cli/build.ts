// `mode13h build`

import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { counted } from '../common/counted.ts';
import type { BuiltSite } from '../site/site.ts';
import { SOURCE_OPTIONS, sourcesOf } from './sources.ts';

export const usage = `mode13h build PROGRAM --out DIR [--zip]
  Writes a static site that plays the program, with its assets from the working directory.
  -I DIR, -D NAME[=VALUE]   for C programs
  --out DIR                 where the site goes
  --zip                     also writes DIR.zip, ready to upload`;

const MOST_NAMES_LEFT_OUT = 10;

function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

function printFiles(heading: string, files: ReadonlyMap<string, Buffer>): void {
  console.log(heading);
  for (const [name, { length }] of files)
    console.log(`  ${name.padEnd(40)} ${formatSize(length).padStart(9)}`);
}

function printSummary(out: string, { site, assets: { packed, leftOut }, name }: BuiltSite): void {
  printFiles(`Packed ${counted(packed.size, 'asset')}`, packed);
  if (leftOut.length > 0) {
    const more = leftOut.length - MOST_NAMES_LEFT_OUT;
    console.log(
      `Left out: ${leftOut.slice(0, MOST_NAMES_LEFT_OUT).join(', ')}${more > 0 ? ` and ${more} more` : ''}`,
    );
    console.log('  If the game needs any, move them to assets/ or set mode13h.assets in package.json.');
  }
  printFiles(`Wrote ${out}`, site);
  const download = site.values().reduce((sum, contents) => sum + gzipSync(contents).length, 0);
  console.log(`${formatSize(download)} in all, gzipped. Saves are kept under the name "${name}".`);
}

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { out: { type: 'string' }, zip: { type: 'boolean' }, ...SOURCE_OPTIONS },
    allowPositionals: true,
  });
  const sources = sourcesOf(positionals, values);
  const { out, zip } = values;
  if (!out) throw new Error('say where the site goes, with --out DIR');

  const { buildSite } = await import('../site/site.ts');
  const { writeSite } = await import('../site/output.ts');
  const built = await buildSite(sources, resolve(out));
  const zipFile = zip ? `${resolve(out)}.zip` : undefined;
  writeSite(built.site, out, zipFile);
  printSummary(out, built);
  if (zipFile) console.log(`Upload ${zipFile}`);
}
