/* Writes packfiles in every mode, prints a digest of their bytes, and reads them back. */
#include <allegro.h>
#include <string.h>

static unsigned char text[70000], buffer[70000];

static unsigned digest(const unsigned char *bytes, int size) {
  unsigned sum = size;
  for (int i = 0; i < size; i++) sum = sum * 31 + bytes[i];
  return sum;
}

static void print_raw(const char *name) {
  packfile_password(NULL);
  PACKFILE *f = pack_fopen(name, F_READ);
  unsigned sum = 0;
  for (int size; (size = pack_fread(buffer, sizeof buffer, f)) > 0;) sum ^= digest(buffer, size);
  pack_fclose(f);
  allegro_message("%d bytes, %08x\n", (int)file_size_ex(name), sum);
}

static void print(int value) { allegro_message("%d ", value); }

static void write_and_read(const char *mode, const char *password) {
  allegro_message("%s %s: ", mode, password);
  packfile_password(password);
  PACKFILE *f = pack_fopen("file", mode);
  print(pack_putc(0x1fe, f));
  print(pack_iputw(-2, f));
  print(pack_mputw(0x1234, f));
  print(pack_iputl(-3, f));
  print(pack_mputl(0x12345678, f));
  print(pack_fputs("a\r\nb\rc\n\nni\xc3\xb1o\n", f));
  f = pack_fopen_chunk(f, TRUE);
  print(pack_fwrite(text, 9000, f));
  f = pack_fopen_chunk(f, FALSE);
  pack_fwrite(text, 100, f);
  f = pack_fclose_chunk(pack_fclose_chunk(f));
  pack_fwrite(text, sizeof text, f);
  print(pack_fseek(f, 1));
  print(pack_fclose(f));

  f = pack_fopen("file", strlen(mode) > 1 ? F_READ_PACKED : F_READ);
  print(pack_getc(f));
  print(pack_ungetc('x', f));
  print(pack_getc(f));
  print(pack_igetw(f));
  print(pack_mgetw(f));
  print(pack_igetl(f));
  print(pack_mgetl(f));
  for (char line[40], i = 0; i < 5; i++) allegro_message("[%s]", pack_fgets(line, sizeof line, f));
  f = pack_fopen_chunk(f, FALSE);
  print(pack_fseek(f, 9000));
  f = pack_fopen_chunk(f, FALSE);
  print(pack_fread(buffer, 500, f));
  print(pack_feof(f));
  f = pack_fclose_chunk(pack_fclose_chunk(f));
  print(pack_fread(buffer, sizeof buffer - 1, f));
  print(digest(buffer, sizeof buffer - 1));
  print(pack_feof(f));
  print(pack_igetw(f));
  print(pack_feof(f));
  print(pack_ferror(f));
  print(pack_fclose(f));
  print_raw("file");
}

static void use_lzss(int size) {
  PACKFILE *f = pack_fopen("file", F_WRITE);
  LZSS_PACK_DATA *packer = create_lzss_pack_data();
  print(lzss_write(f, packer, 30, text, FALSE));
  print(lzss_write(f, packer, size - 30, text + 30, TRUE));
  free_lzss_pack_data(packer);
  pack_mputl(77, f);
  pack_fclose(f);

  f = pack_fopen("file", F_READ);
  LZSS_UNPACK_DATA *unpacker = create_lzss_unpack_data();
  for (int at = 0; at < size;) at += lzss_read(f, unpacker, MIN(1 + at / 3, size - at), buffer + at);
  free_lzss_unpack_data(unpacker);
  print(digest(buffer, size) == digest(text, size));
  print(pack_mgetl(f));
  pack_fclose(f);
  print_raw("file");
}

int main(void) {
  static const char *MODES[] = {F_WRITE, F_WRITE_PACKED, F_WRITE_NOPACK}, *PASSWORDS[] = {"", "ab", "s\xc3\xa9same"};
  allegro_init();
  for (int i = 0; i < (int)sizeof text; i++) text[i] = rand() % 9 == 0 || i < 40 ? rand() % 5 : text[i - (i & 4096 ? 1 : 37)];
  for (int i = 0; i < 9; i++) write_and_read(MODES[i % 3], PASSWORDS[i / 3]);
  for (int size = 70000; size > 30; size /= 4) use_lzss(size);

  pack_fclose(pack_fopen("empty", F_WRITE));
  PACKFILE *f = pack_fopen("empty", F_READ);
  print(pack_feof(f));
  print(pack_getc(f));
  print(pack_feof(f));
  pack_fclose(f);
  print(!pack_fopen("file", F_READ_PACKED) && *allegro_errno == EDOM);
  print(!pack_fopen("missing", F_READ) && *allegro_errno == ENOENT);
  print(!pack_fopen("missing/file", F_WRITE) && *allegro_errno == ENOENT);
  allegro_message("\n");
  return 0;
}
END_OF_MAIN()
