// Finds the files that a site publishes, by the default rule or by `mode13h.assets`.

import { existsSync, globSync, readFileSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { holdsPrivateKey, isAsset, isPrivateFile, isPrivateFolder } from './asset-rule.ts';
import { isBuiltSite } from './output.ts';

export interface Assets {
  /** The contents of each file to publish, by its path from the folder. */
  readonly packed: Map<string, Buffer>;
  /** Files that the program might want, but that the rule does not take. */
  readonly leftOut: string[];
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(realpathSync(folder), realpathSync(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The files at or under a path, leaving out what `isSkipped` says, and links that leave the folder. */
function* filesAt(
  folder: string,
  path: string,
  isSkipped: (path: string) => boolean,
  above: string[] = [],
): Generator<string> {
  const full = join(folder, path);
  if (!existsSync(full) || !isWithin(folder, full)) return;
  const stats = statSync(full);
  if (stats.isFile()) yield path;
  // A link to a folder above would go round for ever.
  const real = realpathSync(full);
  if (!stats.isDirectory() || above.includes(real)) return;
  for (const name of readdirSync(full).sort()) {
    const inner = posix.join(path, name);
    if (!isSkipped(inner)) yield* filesAt(folder, inner, isSkipped, [...above, real]);
  }
}

/** A link is judged by where it leads as well as by its own name. */
function isPrivate(folder: string, path: string): boolean {
  const full = join(folder, path);
  if (!existsSync(full) || !isWithin(folder, full)) return true;
  const isFolder = statSync(full).isDirectory();
  return [path.split('/'), relative(realpathSync(folder), realpathSync(full)).split(sep)].some((names) =>
    names.some((name, i) => (isFolder || i < names.length - 1 ? isPrivateFolder : isPrivateFile)(name)),
  );
}

/** The assets by the default rule. `source` is the program's own text, and `ignored` holds full paths. */
export function findAssets(folder: string, source: string, ignored: ReadonlySet<string>): Assets {
  const assets: Assets = { packed: new Map(), leftOut: [] };
  const isSkipped = (path: string): boolean =>
    isPrivate(folder, path) || ignored.has(join(folder, path)) || isBuiltSite(join(folder, path));
  for (const path of filesAt(folder, '.', isSkipped)) {
    const contents = isAsset(path, source) && readFileSync(join(folder, path));
    if (contents && !holdsPrivateKey(contents)) assets.packed.set(path, contents);
    else assets.leftOut.push(path);
  }
  return assets;
}

/** The assets that a list of files, folders and globs names. One that starts with `!` takes files away. */
export function listedAssets(folder: string, patterns: readonly string[]): Assets {
  const isSkipped = (path: string): boolean => /^(\.|node_modules$)/.test(posix.basename(path));
  const isInBuild = (path: string): boolean =>
    path !== '.' && (isBuiltSite(join(folder, path)) || isInBuild(posix.dirname(path)));

  function matches(pattern: string): string[] {
    const glob = posix.normalize(pattern.replaceAll('\\', '/').replace(/^\/+/, ''));
    if (glob.split('/')[0] === '..')
      throw new Error(`package.json: mode13h.assets: "${pattern}" is outside this folder`);
    const exclude = glob.includes('node_modules') ? [] : ['**/node_modules'];
    return (existsSync(join(folder, glob)) ? [glob] : globSync(glob, { cwd: folder, exclude }))
      .flatMap((match) => [...filesAt(folder, match.replaceAll(sep, '/'), isSkipped)])
      .filter((path) => !isInBuild(path));
  }

  const paths = new Set<string>();
  for (const pattern of patterns.filter((pattern) => !pattern.startsWith('!'))) {
    const found = matches(pattern);
    if (found.length === 0)
      throw new Error(`package.json: mode13h.assets: "${pattern}" matches no file in this folder`);
    for (const path of found) paths.add(path);
  }
  for (const pattern of patterns.filter((pattern) => pattern.startsWith('!'))) {
    for (const path of matches(pattern.slice(1))) paths.delete(path);
  }
  return {
    packed: new Map([...paths].sort().map((path) => [path, readFileSync(join(folder, path))])),
    leftOut: [],
  };
}
