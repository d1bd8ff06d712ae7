// Writes packfiles in every mode, prints a digest of their bytes, and reads them back.
import {
  EDOM,
  ENOENT,
  FALSE,
  F_READ,
  F_READ_PACKED,
  F_WRITE,
  F_WRITE_NOPACK,
  F_WRITE_PACKED,
  MIN,
  TRUE,
  allegro_errno,
  allegro_init,
  allegro_message,
  create_lzss_pack_data,
  create_lzss_unpack_data,
  file_size_ex,
  free_lzss_pack_data,
  free_lzss_unpack_data,
  lzss_read,
  lzss_write,
  pack_fclose,
  pack_fclose_chunk,
  pack_feof,
  pack_ferror,
  pack_fgets,
  pack_fopen,
  pack_fopen_chunk,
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
  packfile_password,
  rand,
} from 'mode13h';

const [text, buffer] = [new Uint8Array(70000), new Uint8Array(70000)];

const digest = (bytes: Uint8Array, size: number) =>
  bytes.subarray(0, size).reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, size);

function printRaw(name: string) {
  packfile_password(null);
  const f = pack_fopen(name, F_READ)!;
  let sum = 0;
  for (let size; (size = pack_fread(buffer, buffer.length, f)) > 0;) sum ^= digest(buffer, size);
  pack_fclose(f);
  allegro_message('%d bytes, %08x\n', file_size_ex(name), sum);
}

const print = (value: number | boolean) => allegro_message('%d ', Number(value));

function writeAndRead(mode: string, password: string) {
  allegro_message('%s %s: ', mode, password);
  packfile_password(password);
  let f = pack_fopen('file', mode)!;
  print(pack_putc(0x1fe, f));
  print(pack_iputw(-2, f));
  print(pack_mputw(0x1234, f));
  print(pack_iputl(-3, f));
  print(pack_mputl(0x12345678, f));
  print(pack_fputs('a\r\nb\rc\n\nniño\n', f));
  f = pack_fopen_chunk(f, TRUE)!;
  print(pack_fwrite(text, 9000, f));
  f = pack_fopen_chunk(f, FALSE)!;
  pack_fwrite(text, 100, f);
  f = pack_fclose_chunk(pack_fclose_chunk(f)!)!;
  pack_fwrite(text, text.length, f);
  print(pack_fseek(f, 1));
  print(pack_fclose(f));

  f = pack_fopen('file', mode.length > 1 ? F_READ_PACKED : F_READ)!;
  print(pack_getc(f));
  print(pack_ungetc('x', f));
  print(pack_getc(f));
  print(pack_igetw(f));
  print(pack_mgetw(f));
  print(pack_igetl(f));
  print(pack_mgetl(f));
  for (let i = 0; i < 5; i++) allegro_message('[%s]', pack_fgets(f));
  f = pack_fopen_chunk(f, FALSE)!;
  print(pack_fseek(f, 9000));
  f = pack_fopen_chunk(f, FALSE)!;
  print(pack_fread(buffer, 500, f));
  print(pack_feof(f));
  f = pack_fclose_chunk(pack_fclose_chunk(f)!)!;
  print(pack_fread(buffer, buffer.length - 1, f));
  print(digest(buffer, buffer.length - 1));
  print(pack_feof(f));
  print(pack_igetw(f));
  print(pack_feof(f));
  print(pack_ferror(f));
  print(pack_fclose(f));
  printRaw('file');
}

function useLzss(size: number) {
  let f = pack_fopen('file', F_WRITE)!;
  const packer = create_lzss_pack_data();
  print(lzss_write(f, packer, 30, text, FALSE));
  print(lzss_write(f, packer, size - 30, text.subarray(30), TRUE));
  free_lzss_pack_data(packer);
  pack_mputl(77, f);
  pack_fclose(f);

  f = pack_fopen('file', F_READ)!;
  const unpacker = create_lzss_unpack_data();
  for (let at = 0; at < size;) at += lzss_read(f, unpacker, MIN(1 + at / 3, size - at), buffer.subarray(at));
  free_lzss_unpack_data(unpacker);
  print(digest(buffer, size) === digest(text, size));
  print(pack_mgetl(f));
  pack_fclose(f);
  printRaw('file');
}

allegro_init();
for (let i = 0; i < text.length; i++)
  text[i] = rand() % 9 === 0 || i < 40 ? rand() % 5 : text[i - (i & 4096 ? 1 : 37)];
for (const password of ['', 'ab', 'sésame']) {
  for (const mode of [F_WRITE, F_WRITE_PACKED, F_WRITE_NOPACK]) writeAndRead(mode, password);
}
for (let size = 70000; size > 30; size >>= 2) useLzss(size);

pack_fclose(pack_fopen('empty', F_WRITE));
const f = pack_fopen('empty', F_READ)!;
print(pack_feof(f));
print(pack_getc(f));
print(pack_feof(f));
pack_fclose(f);
print(!pack_fopen('file', F_READ_PACKED) && allegro_errno.value === EDOM);
print(!pack_fopen('missing', F_READ) && allegro_errno.value === ENOENT);
print(!pack_fopen('missing/file', F_WRITE) && allegro_errno.value === ENOENT);
allegro_message('\n');
