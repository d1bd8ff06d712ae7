// Generates the declarations that our hand-written headers include.

import * as core from '../../index.ts';
import { ELSEWHERE } from './api/elsewhere.ts';
import { PNG } from './api/files.ts';
import { PUBLIC } from './api/index.ts';
import { INTERNALS } from './api/internals.ts';
import { withoutMarks } from './api/parse.ts';
import { DRAWING_MODE } from './glue/abi.ts';
import * as layouts from './glue/layouts.ts';
import type { Layout } from './glue/struct.ts';
import { ERROR_NUMBERS } from './glue/system/errors.ts';

/** What the C library defines, and the variables that C has as macros. */
const NOT_CONSTANTS = /^(RAND_MAX|CLOCKS_PER_SEC|SCREEN_[WH]|VIRTUAL_[WH])$/;

/** The parts of the real allegro.h, which some programs include by themselves. */
const PARTS =
  '3d 3dmaths alcompat base color compiled config datafile debug digi draw file fixed fli fmaths font gfx ' +
  'graphics gui joystick keyboard lzss matrix midi mouse palette quat rle sound stream system text timer unicode';

/** Headers of DOS compilers. Programs include more of them than they use, so here they are empty. */
const DOS_HEADERS = 'bios conio dos dpmi go32 io mem pc process sys/farptr sys/movedata sys/nearptr';

const OPAQUE_STRUCTS = ['MENU_PLAYER', 'LZSS_PACK_DATA', 'LZSS_UNPACK_DATA', 'DATAFILE_INDEX'];

function literal(value: string | number): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (value >= 2 ** 31) return `0x${value.toString(16)}`;
  return value < 0 ? `(${value})` : String(value);
}

/** A program may have defined `TRUE` or `EOF` already. */
function defineAll(constants: object): string[] {
  return Object.entries(constants).map(
    ([name, value]) => `#ifndef ${name}\n#define ${name} ${literal(value as number)}\n#endif`,
  );
}

function coreConstants(): object {
  const isConstant = ([name, value]: [string, unknown]): boolean =>
    /^[A-Z][A-Z\d]*(_\w+)?$/.test(name) &&
    /number|string/.test(typeof value) &&
    !NOT_CONSTANTS.test(name) &&
    !(name in ERROR_NUMBERS);
  return Object.fromEntries(Object.entries(core).filter(isConstant));
}

function defineStruct({ name, types }: Layout): string {
  const fields = Object.entries(types).map(([field, type]) => `  __typeof__(${type}) ${field};\n`);
  return `struct ${name} {\n${fields.join('')}};`;
}

/** Structs come after the structs that they hold. */
export function sortedStructs(): Layout[] {
  return Object.values<object>(layouts)
    .filter((layout): layout is Layout => 'at' in layout)
    .toSorted((a, b) => a.size - b.size);
}

function allegroDeclarations(): string[] {
  const structs = sortedStructs();
  const hasMethods = ({ name }: Layout): boolean => name in layouts.METHODS;
  const names = [...structs.map(({ name }) => name), ...OPAQUE_STRUCTS];
  const statements = withoutMarks(PUBLIC)
    .match(/[^;]+;/g)!
    .map((statement) => statement.trim());
  const isTypedef = (statement: string): boolean => statement.startsWith('typedef');
  return [
    ...defineAll({ ...ELSEWHERE, ...coreConstants() }),
    `#define MODE13H_DRAWING_MODE (*(int *)${DRAWING_MODE})`,
    ...names.map((name) => `typedef struct ${name} ${name};`),
    defineStruct(layouts.RGB),
    'typedef int32_t fixed;',
    'typedef RGB PALETTE[PAL_SIZE];',
    ...statements.filter(isTypedef),
    ...structs.filter((layout) => layout !== layouts.RGB && !hasMethods(layout)).map(defineStruct),
    ...statements.filter((statement) => !isTypedef(statement)),
    ...structs.filter(hasMethods).map(defineStruct),
  ];
}

/** The text of each generated header, by its name. */
export function generateHeaders(): Record<string, string> {
  return {
    'mode13h/allegro.h': `${allegroDeclarations().join('\n')}\n`,
    'mode13h/internals.h': withoutMarks(INTERNALS),
    'mode13h/loadpng.h': withoutMarks(PNG),
    'mode13h/errno.h': `${defineAll(ERROR_NUMBERS).join('\n')}\n`,
    ...Object.fromEntries(DOS_HEADERS.split(' ').map((name) => [`dos/${name}.h`, '\n'])),
    'allegro/aintern.h': '#include <allegro/internal/aintern.h>\n',
    ...Object.fromEntries(PARTS.split(' ').map((part) => [`allegro/${part}.h`, '#include <allegro.h>\n'])),
  };
}
