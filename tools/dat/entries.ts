// A datafile as a tree, loaded on a machine of its own with no colour conversion.

import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { FolderDisk } from '../../hosts/headless/folder-disk.ts';
import { COLORCONV_NONE, set_color_conversion } from '../../runtime/color/conversion.ts';
import { errorVariables } from '../../runtime/core/errors.ts';
import { type Host, connect } from '../../runtime/core/host.ts';
import { startUp } from '../../runtime/core/lifecycle.ts';
import { parseFile } from '../../runtime/files/container.ts';
import { DAT_FILE, DAT_NAME } from '../../runtime/files/ids.ts';
import { replace_extension } from '../../runtime/files/names.ts';
import { packfile_password } from '../../runtime/files/password.ts';
import { get_datafile_property, load_datafile } from '../../runtime/formats/datafile/load.ts';
import type { DATAFILE } from '../../runtime/formats/datafile/objects.ts';

export interface Entry extends DATAFILE {
  /** Whatever the file says, which may be empty and is not to be trusted. */
  readonly name: string;
  /** The objects of a nested datafile. */
  readonly children: readonly Entry[] | undefined;
}

/** The type of the grabber's own settings: "info". */
export const GRABBER_INFO = 0x696e666f;

type Defines = Iterator<RegExpExecArray, undefined>;

/** The `#define NAME INDEX /* TYPE` lines of the grabber's header, if it is beside the datafile. */
function headerDefines(datafile: string): Defines {
  const header = parseFile('dat', replace_extension(datafile, 'h'), ({ bytes }) =>
    new TextDecoder().decode(bytes),
  );
  return (header ?? '').matchAll(/#define[ \t]+(\S+)[ \t]+(\d+)[ \t]+\/\*/g);
}

/** A datafile is often stripped of its names. Its header still has them, in the same order. */
function entriesOf(objects: readonly DATAFILE[], defines: Defines, prefix: string): Entry[] {
  return objects.slice(0, -1).map((object, index) => {
    const [, define = '', number] = (object.type !== GRABBER_INFO && defines.next().value) || [];
    const defined = Number(number) === index && define.startsWith(prefix) ? define.slice(prefix.length) : '';
    return {
      ...object,
      name: get_datafile_property(object, DAT_NAME) || defined,
      children: object.type === DAT_FILE ? entriesOf(object.dat, defines, `${define}_`) : undefined,
    };
  });
}

export function openEntries(file: string, password: string | undefined): Entry[] {
  if (!existsSync(file)) throw new Error(`${file}: no such file`);
  const real = realpathSync(file);
  // Loading needs nothing of a host but its disk.
  connect({ disk: new FolderDisk(dirname(real)) } satisfies Partial<Host> as unknown as Host);
  startUp();
  set_color_conversion(COLORCONV_NONE);
  packfile_password(password ?? null);
  const objects = load_datafile(basename(real));
  if (!objects) throw new Error(errorVariables.allegro_error.replace('load_datafile: ', ''));
  return entriesOf(objects, headerDefines(basename(real)), '');
}

/** Gives a function that makes each name differ from all that it has had, by adding a number. */
export function distinguisher(fold: (name: string) => string = (name) => name): (name: string) => string {
  const uses = new Map<string, number>();
  return (wanted) => {
    let [name, count] = [wanted, uses.get(fold(wanted)) ?? 1];
    while (uses.has(fold(name))) name = `${wanted}_${++count}`;
    uses.set(fold(name), 1).set(fold(wanted), count);
    return name;
  };
}
