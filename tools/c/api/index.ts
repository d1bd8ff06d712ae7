// The whole description of the API.

import { FILES, PNG } from './files.ts';
import { GRAPHICS } from './graphics.ts';
import { GUI } from './gui.ts';
import { EXPOSED_INTERNALS, INTERNALS } from './internals.ts';
import { REPLACEMENTS, UNDECLARED } from './libc.ts';
import { MATHS } from './maths.ts';
import { type Api, parseApi } from './parse.ts';
import { SOUND } from './sound.ts';
import { SYSTEM } from './system.ts';
import { UNICODE } from './unicode.ts';

/** What allegro.h declares. */
export const PUBLIC: string = [SYSTEM, UNICODE, GRAPHICS, GUI, FILES, SOUND, MATHS, EXPOSED_INTERNALS].join(
  '',
);

/** Everything that a program can link to. */
export const API: Api = parseApi([PUBLIC, INTERNALS, PNG, REPLACEMENTS, UNDECLARED].join(''));

/** The C library's functions that are replaced. */
export const REPLACED: Api['functions'] = parseApi(REPLACEMENTS).functions;
