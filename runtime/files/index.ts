export type { DATAFILE_PROPERTY } from './container.ts';
export * from './encoding.ts';
export {
  FA_ALL,
  FA_ARCH,
  FA_DIREC,
  FA_HIDDEN,
  FA_LABEL,
  FA_NONE,
  FA_RDONLY,
  FA_SYSTEM,
  al_ffblk,
  al_ffblk_get_size,
  al_findclose,
  al_findfirst,
  al_findnext,
  for_each_file,
  for_each_file_ex,
} from './find.ts';
export * from './ids.ts';
export * from './lzss.ts';
export * from './names.ts';
export * from './open.ts';
export type { PACKFILE } from './packfile.ts';
export { packfile_password } from './password.ts';
export * from './resources.ts';
export * from './status.ts';
export { EOF, type PACKFILE_VTABLE } from './streams.ts';
export {
  pack_feof,
  pack_ferror,
  pack_fgets,
  pack_fputs,
  pack_fread,
  pack_fseek,
  pack_fwrite,
  pack_getc,
  pack_igetl,
  pack_igetw,
  pack_iputl,
  pack_iputw,
  pack_mgetl,
  pack_mgetw,
  pack_mputl,
  pack_mputw,
  pack_putc,
  pack_ungetc,
} from './transfer.ts';
export { DAT_PALETTE as DAT_PALLETE } from './ids.ts';
