// Looking for a support file, such as allegro.cfg, in all the places where Allegro would.

import { onExit } from '../core/lifecycle.ts';
import { fix_filename_slashes, get_extension, put_backslash } from './names.ts';
import { exists } from './status.ts';

/** Folders to look in before the program's own, by priority. */
const resourcePaths = /* @__PURE__ */ new Map<number, string>();

function forgetResourcePaths(): void {
  resourcePaths.clear();
}

/** Adds a folder for `find_allegro_resource`, or with `null` removes one. Gives 0 if there was none to remove. */
export function set_allegro_resource_path(priority: number, path: string | null): number {
  if (path === null) return Number(resourcePaths.delete(priority | 0));
  resourcePaths.set(priority | 0, put_backslash(fix_filename_slashes(path)));
  onExit(forgetResourcePaths);
  return 1;
}

/** The grabber names an object after its file, with `_` for each dot. */
const asObject = (name: string): string => name.replaceAll('.', '_');

const isDatafile = (name: string): boolean => get_extension(name).toLowerCase() === 'dat';

/**
 * Finds a support file, loose or inside a datafile, in the resource paths from the highest priority
 * down and then beside the program. Gives its path or `null`. There are no environment variables here.
 */
export function find_allegro_resource(
  resource: string | null,
  ext: string | null,
  datafile: string | null,
  objectname: string | null,
  _envvar: string | null,
  subdir: string | null,
): string | null {
  const placesIn = (folder: string, name: string): unknown[] => {
    const isInDatafile = folder.includes('#');
    return [
      name && folder + name,
      name && isInDatafile && folder + asObject(name),
      objectname && isDatafile(name) && `${folder}${name}#${asObject(objectname)}`,
      name && datafile && `${folder}${datafile}#${asObject(name)}`,
      objectname && datafile && `${folder}${datafile}#${asObject(objectname)}`,
      objectname && folder + objectname,
      objectname && isInDatafile && folder + asObject(objectname),
      objectname && subdir && put_backslash(folder + subdir) + objectname,
    ];
  };
  const firstOf = (places: unknown[]): string | null =>
    places.filter((place) => typeof place === 'string').find((path) => path && exists(path)) ?? null;

  if (resource?.endsWith('/')) return firstOf(placesIn(resource, ''));
  if (resource && /[\\/#]/.test(resource)) {
    return firstOf([objectname && isDatafile(resource) ? `${resource}#${asObject(objectname)}` : resource]);
  }
  const name = resource === null ? '' : resource + (get_extension(resource) ? '' : (ext ?? ''));
  const folders = [...resourcePaths].sort(([a], [b]) => b - a).map(([, folder]) => folder);
  return firstOf([...folders, '/'].flatMap((folder) => placesIn(folder, name)));
}
