// Writes a site. Every file of one can be told from its contents, so nothing else is ever replaced or deleted.

import { hash } from 'node:crypto';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { GENERATOR_TAG } from '../../hosts/browser/page/html.ts';

export const PAGE = 'index.html';
export const SERVICE_WORKER = 'mode13h-service.js';
export const SERVICE_BANNER = '// Written by mode13h build.\n';

const FIXED_NAMES = new Set([PAGE, SERVICE_WORKER]);
const HASHED_NAME = /^(program|assets)-[\da-f]{12}\.(js|bin)$/;

/** The files of a site, by name. The page comes last, so that it never names a file that is not there. */
export type Site = ReadonlyMap<string, Buffer>;

/** A name that changes with the contents, which no cache can therefore hide. */
export function hashedName(stem: string, extension: string, contents: Buffer): string {
  return `${stem}-${hash('sha256', contents).slice(0, 12)}.${extension}`;
}

function wasWrittenByBuild(folder: string, name: string): boolean {
  const path = join(folder, name);
  if (!existsSync(path) || !lstatSync(path).isFile()) return false;
  if (name === PAGE) return readFileSync(path).includes(GENERATOR_TAG);
  if (name === SERVICE_WORKER) return readFileSync(path).includes(SERVICE_BANNER);
  const [, stem, extension] = HASHED_NAME.exec(name) ?? [];
  return stem !== undefined && name === hashedName(stem, extension, readFileSync(path));
}

export function isBuiltSite(folder: string): boolean {
  return wasWrittenByBuild(folder, SERVICE_WORKER);
}

function isZippedSite(file: string): boolean {
  try {
    const names = Object.keys(unzipSync(readFileSync(file)));
    return (
      names.includes(SERVICE_WORKER) && names.every((name) => FIXED_NAMES.has(name) || HASHED_NAME.test(name))
    );
  } catch {
    return false;
  }
}

function refuse(path: string): never {
  throw new Error(`${path} was not written by mode13h build; move it, or choose another --out`);
}

/** Writes a site, and perhaps a zip of it, in place of the last. It refuses before it has changed anything. */
export function writeSite(site: Site, folder: string, zipFile?: string): void {
  if (zipFile && existsSync(zipFile) && !isZippedSite(zipFile)) refuse(zipFile);
  if (existsSync(folder) && !statSync(folder).isDirectory()) refuse(folder);
  mkdirSync(folder, { recursive: true });
  const { own = [], other = [] } = Object.groupBy(readdirSync(folder), (name) =>
    wasWrittenByBuild(folder, name) ? 'own' : 'other',
  );
  for (const name of other) if (FIXED_NAMES.has(name.toLowerCase())) refuse(join(folder, name));

  for (const [name, contents] of site) writeFileSync(join(folder, name), contents);
  for (const name of own) if (!site.has(name)) rmSync(join(folder, name));
  if (zipFile) writeFileSync(zipFile, zipSync(Object.fromEntries(site)));
}
