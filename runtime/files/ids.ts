// The four-letter codes of packed files and datafiles, as `DAT_ID` gives them.

/** How a compressed file starts. */
export const F_PACK_MAGIC = 0x736c6821;
/** How a file written with `F_WRITE_NOPACK` starts. */
export const F_NOPACK_MAGIC = 0x736c682e;
/** What marks data that is appended to a program. */
export const F_EXE_MAGIC = 0x736c682b;

/** How the contents of a datafile start. */
export const DAT_MAGIC = 0x414c4c2e;
/** An object that is a nested datafile: `dat` is an array of `DATAFILE`. */
export const DAT_FILE = 0x46494c45;
/** An object of plain bytes: `dat` is a `Uint8Array`, as it is for any unknown type. */
export const DAT_DATA = 0x44415441;
/** An object whose `dat` is a `FONT`. */
export const DAT_FONT = 0x464f4e54;
/** An object whose `dat` is a `SAMPLE`. */
export const DAT_SAMPLE = 0x53414d50;
/** An object whose `dat` is a `MIDI`. */
export const DAT_MIDI = 0x4d494449;
/** A Gravis patch: `dat` is its bytes. */
export const DAT_PATCH = 0x50415420;
/** An animation: `dat` is its bytes, for `play_memory_fli`. */
export const DAT_FLI = 0x464c4943;
/** An object whose `dat` is a `BITMAP`. */
export const DAT_BITMAP = 0x424d5020;
/** An object whose `dat` is an `RLE_SPRITE`. */
export const DAT_RLE_SPRITE = 0x524c4520;
/** An object whose `dat` is a `COMPILED_SPRITE`. */
export const DAT_C_SPRITE = 0x434d5020;
/** An object whose `dat` is a `COMPILED_SPRITE` for Mode X. */
export const DAT_XC_SPRITE = 0x58434d50;
/** An object whose `dat` is a `PALETTE`. */
export const DAT_PALETTE = 0x50414c20;
/** What precedes each property in a datafile. */
export const DAT_PROPERTY = 0x70726f70;
/** The property that holds an object's name. */
export const DAT_NAME = 0x4e414d45;
/** The type of the entry that ends a list of objects or properties. */
export const DAT_END = -1;
