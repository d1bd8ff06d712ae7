import { type FSWatcher, existsSync, readdirSync, realpathSync, statSync, watch } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isAsset, isPrivateFile } from '../site/asset-rule.ts';

/** Editors save in several steps. */
const SETTLE_MS = 10;

/** Changes whenever a file is saved, or a folder gains or loses an asset. */
function fingerprint(path: string): string {
  try {
    const stats = statSync(path, { bigint: true });
    if (!stats.isDirectory()) return `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
    const isOfInterest = (name: string): boolean =>
      !isPrivateFile(name) && isAsset(`${basename(path)}/${name}`, '');
    return readdirSync(path).filter(isOfInterest).join('/');
  } catch {
    return '/';
  }
}

/** A path without symbolic links, whether or not it exists. */
function resolveLinks(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(resolveLinks(dirname(path)), basename(path));
}

/** The folder that hears of a change to a path: itself, or the nearest one above it. */
function nearestFolder(path: string): string {
  return existsSync(path) && statSync(path).isDirectory() ? path : nearestFolder(dirname(path));
}

/** Watches just the files that a program is made of or has asked for, so the size of its folder is no matter. */
export class Watcher {
  readonly #onChange: () => void;
  readonly #fingerprints = new Map<string, string>();
  readonly #folders = new Map<string, FSWatcher>();
  #timer: NodeJS.Timeout | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Starts to watch a file or folder, which need not exist yet. */
  track(path: string): void {
    const real = resolveLinks(path);
    if (this.#fingerprints.has(real)) return;
    this.#watchFolder(nearestFolder(real));
    this.#fingerprints.set(real, fingerprint(real));
  }

  /** Takes the program's own change to a path as no news. */
  accept(path: string): void {
    const real = resolveLinks(path);
    for (const changed of [real, dirname(real)]) {
      if (this.#fingerprints.has(changed)) this.#fingerprints.set(changed, fingerprint(changed));
    }
  }

  close(): void {
    clearTimeout(this.#timer);
    for (const watcher of this.#folders.values()) watcher.close();
    this.#folders.clear();
  }

  #watchFolder(folder: string): void {
    if (this.#folders.has(folder)) return;
    const checkSoon = (): void => {
      this.#timer ??= setTimeout(() => this.#check(), SETTLE_MS);
    };
    this.#folders.set(folder, watch(folder, checkSoon).on('error', checkSoon));
  }

  #check(): void {
    // A folder may have been made, or replaced, and a watch does not follow either.
    this.close();
    this.#timer = undefined;
    let hasChanged = false;
    for (const [path, before] of this.#fingerprints) {
      this.#watchFolder(nearestFolder(path));
      const after = fingerprint(path);
      this.#fingerprints.set(path, after);
      hasChanged ||= after !== before;
    }
    if (hasChanged) this.#onChange();
  }
}
