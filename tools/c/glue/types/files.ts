// Packfiles, their vtables, and searches for files.

import { FALSE, TRUE } from '../../../../runtime/core/types.ts';
import type { al_ffblk } from '../../../../runtime/files/find.ts';
import type { PACKFILE } from '../../../../runtime/files/packfile.ts';
import { CustomStream, type PACKFILE_VTABLE } from '../../../../runtime/files/streams.ts';
import * as layouts from '../layouts.ts';
import { allocateZeros, checkAddress, readWord, view, writeWord } from '../memory.ts';
import { callback } from './callback.ts';
import { type Conversion, type Reading, bytes, int } from './conversion.ts';
import { usesField } from './fields.ts';
import { followed, stopFollowing } from './followed.ts';
import { Handles } from './structs.ts';
import { text, writeText } from './text.ts';

const NAME_SIZE = 512;

/** Where a packfile says how many bytes are left to read. */
const TODO = layouts.PACKFILE.at.normal + layouts.PACKFILE_STATE.at.todo;

function placePackfile(f: PACKFILE): number {
  const address = allocateZeros(layouts.PACKFILE.size);
  const isCustom = f.input instanceof CustomStream;
  writeWord(address + layouts.PACKFILE.at.is_normal_packfile, isCustom ? FALSE : TRUE);
  if (usesField(layouts.PACKFILE, 'normal'))
    followed.save(address + TODO, { get: () => f.input?.reader.left ?? 0 });
  return address;
}

export const packfile: Handles<PACKFILE> = /* @__PURE__ */ new Handles('PACKFILE', placePackfile);

export function freePackfile(f: PACKFILE | null): void {
  stopFollowing(packfile.to(f) + TODO);
  packfile.free(f);
}

export const lzssState: Handles<object> = /* @__PURE__ */ new Handles('LZSS state');
export const datafileIndex: Handles<object> = /* @__PURE__ */ new Handles('DATAFILE_INDEX');

const searches = /* @__PURE__ */ new Handles<NonNullable<al_ffblk['ff_data']>>('search');

export const packfileVtable: Reading<PACKFILE_VTABLE> = {
  from(address) {
    const [plain, transfer] = [callback(int, [int, int]), callback(int, [bytes, int, int])];
    const methods = Object.entries(layouts.PACKFILE_VTABLE.at).map(([name, offset]) => {
      const type = name === 'pf_fread' || name === 'pf_fwrite' ? transfer : plain;
      // As in C, a function that is NULL is no fault until it is called.
      return [name, (...args: never[]) => type.from(checkAddress(readWord(address + offset)))!(...args)];
    });
    return Object.fromEntries(methods) as PACKFILE_VTABLE;
  },
};

const { at: AT } = layouts.FFBLK;

export const fileSearch: Reading<al_ffblk> = {
  from: (address) => ({
    set attrib(value: number) {
      writeWord(checkAddress(address) + AT.attrib, value);
    },
    set time(value: number) {
      view.setBigInt64(address + AT.time, BigInt(Math.floor(value)), true);
    },
    set name(value: string) {
      writeText(address + AT.name, value, NAME_SIZE);
    },
    get size() {
      return readWord(address + AT.size);
    },
    set size(value) {
      writeWord(address + AT.size, value);
    },
    get ff_data() {
      return searches.from(readWord(address + AT.ff_data));
    },
    set ff_data(search) {
      if (!search) searches.free(this.ff_data);
      writeWord(address + AT.ff_data, searches.to(search));
    },
  }),
};

/** The `param` of a font loader. Those for datafiles read it as the names of a font and a palette. */
export const fontNames: Conversion<(Iterable<string | null> & { readonly address: number }) | null> = {
  from(address) {
    const names = (): Iterator<string | null> =>
      [0, 4].map((at) => text.from(readWord(address + at))).values();
    return address ? { address, [Symbol.iterator]: names } : null;
  },
  to: (names) => names?.address ?? 0,
};
