import {
  type BITMAP,
  FLI_OK,
  F_READ,
  F_READ_PACKED,
  F_WRITE,
  F_WRITE_PACKED,
  PALETTE,
  close_fli,
  default_palette,
  destroy_bitmap,
  destroy_font,
  file_size_ex,
  fli_bitmap,
  fli_frame,
  getpixel,
  load_bitmap,
  load_datafile,
  load_datafile_object,
  load_font,
  next_fli_frame,
  open_fli,
  pack_fclose,
  pack_feof,
  pack_fopen,
  pack_fread,
  pack_fwrite,
  pack_getc,
  pack_igetl,
  save_bitmap,
  set_color_depth,
  text_length,
  unload_datafile,
  unload_datafile_object,
} from '../../../index.ts';
import * as samples from '../../runtime/formats/samples.ts';
import { keep, picture, watch } from '../support.ts';
import type { Area, Case } from '../types.ts';

const header = `
static void write_file(const char *name, const char *bytes, long size) {
  PACKFILE *f = pack_fopen(name, F_WRITE);
  pack_fwrite(bytes, size, f);
  pack_fclose(f);
}

static void keep_bitmap(BITMAP *bmp, int i) { keep(getpixel(bmp, i * 37 % bmp->w, i * 11 % bmp->h)); }`;

function writeFile(name: string, bytes: Uint8Array, mode = F_WRITE): void {
  const f = pack_fopen(name, mode)!;
  pack_fwrite(bytes, bytes.length, f);
  pack_fclose(f);
}

const keepBitmap = (bmp: BITMAP, i: number) => keep(getpixel(bmp, (i * 37) % bmp.w, (i * 11) % bmp.h));

const cText = (bytes: Uint8Array) => `"${bytes.toHex().replaceAll(/../g, '\\x$&')}", ${bytes.length}`;

/** A case that starts with the same file on both sides. */
function withFile(file: string, make: () => Uint8Array, { setUp = '', ts, ...rest }: Case): Case {
  return {
    ...rest,
    get setUp() {
      return `write_file("${file}", ${cText(make())}); ${setUp}`;
    },
    ts() {
      writeFile(file, make());
      return ts();
    },
  };
}

function image(name: string, file: string, depth: number, make: () => Uint8Array): Case {
  return withFile(file, make, {
    family: 'loading',
    name: `load_bitmap ${name}`,
    setUp: `PALETTE pal; set_color_depth(${depth});`,
    body: `BITMAP *bmp = load_bitmap("${file}", pal); keep_bitmap(bmp, i); destroy_bitmap(bmp);`,
    ts() {
      const pal = PALETTE();
      set_color_depth(depth);
      return (i) => {
        const bmp = load_bitmap(file, pal)!;
        keepBitmap(bmp, i);
        destroy_bitmap(bmp);
      };
    },
  });
}

function datafile(name: string, packing: Parameters<typeof samples.datafile>[1]): Case {
  return withFile('a.dat', () => samples.datafile(100, packing), {
    family: 'loading',
    name: `load_datafile of 100 objects, ${name}`,
    body: 'DATAFILE *dat = load_datafile("a.dat"); keep_bitmap(dat[i & 7].dat, i); unload_datafile(dat);',
    ts: () => (i) => {
      const dat = load_datafile('a.dat')!;
      keepBitmap(dat[i & 7].dat, i);
      unload_datafile(dat);
    },
  });
}

function font(name: string, file: string, make: () => Uint8Array): Case {
  return withFile(file, make, {
    family: 'loading',
    name: `load_font ${name}`,
    body: `FONT *f = load_font("${file}", NULL, NULL); keep(text_length(f, "Hello")); destroy_font(f);`,
    ts: () => () => {
      const f = load_font(file, null, null)!;
      keep(text_length(f, 'Hello'));
      destroy_font(f);
    },
  });
}

function save(file: string, depth: number): Case {
  return {
    family: 'saving',
    name: `save_bitmap ${file.slice(-3).toUpperCase()} 320x200, ${depth}-bit`,
    setUp: `BITMAP *bmp = picture(${depth}, 320, 200);`,
    body: `save_bitmap("${file}", bmp, default_palette); keep(file_size_ex("${file}"));`,
    ts() {
      const bmp = picture(depth, 320, 200);
      return () => {
        save_bitmap(file, bmp, default_palette);
        keep(file_size_ex(file));
      };
    },
  };
}

const SIZE = 640 * 480;

const cases: Case[] = [
  image('BMP 320x200, 8-bit', 'a.bmp', 8, () => samples.bmp(320, 200, 8)),
  image('BMP 320x200, RLE8', 'a.bmp', 8, () => samples.bmp(320, 200, 8, true)),
  image('BMP 320x200, 24-bit to 32', 'a.bmp', 32, () => samples.bmp(320, 200, 24)),
  {
    ...image('PCX 32x32, 8-bit', 'a.pcx', 8, () => samples.pcx(32, 32, 1)),
    note: 'opening the file is half of the time',
  },
  image('PCX 320x200, 8-bit', 'a.pcx', 8, () => samples.pcx(320, 200, 1)),
  image('PCX 320x200, 8-bit to 16', 'a.pcx', 16, () => samples.pcx(320, 200, 1)),
  image('PCX 320x200, 24-bit', 'a.pcx', 24, () => samples.pcx(320, 200, 3)),
  image('TGA 320x200, 32-bit', 'a.tga', 32, () => samples.tga(320, 200, 32)),
  image('TGA 320x200, 24-bit RLE', 'a.tga', 24, () => samples.tga(320, 200, 24, true)),
  image('LBM 320x200, 8 planes', 'a.lbm', 8, () => samples.lbm(320, 200)),
  datafile('not packed', 'none'),
  datafile('each packed', 'objects'),
  datafile('packed whole', 'whole'),
  withFile('a.dat', () => samples.datafile(100, 'objects'), {
    family: 'loading',
    name: 'load_datafile_object, the 51st of 100',
    note: 'mode13h keeps the last datafile that it searched',
    body: 'DATAFILE *dat = load_datafile_object("a.dat", "OBJECT_50"); keep_bitmap(dat->dat, i); unload_datafile_object(dat);',
    ts: () => (i) => {
      const dat = load_datafile_object('a.dat', 'OBJECT_50')!;
      keepBitmap(dat.dat, i);
      unload_datafile_object(dat);
    },
  }),
  font('of 96 glyphs on a BMP', 'a.bmp', () => samples.fontSheet(6)),
  font('GRX, 224 glyphs', 'a.fnt', () => samples.grxFont(224)),
  withFile('a.fli', () => samples.fli(16), {
    family: 'loading',
    name: 'open_fli 320x200 and its 16 frames',
    // Native Allegro has no timer driver here, and an animation needs one.
    setUp: `
      #ifndef __wasm__
      static TIMER_DRIVER none = { .install_int = (void *)abs, .remove_int = (void *)abs };
      timer_driver = &none;
      #endif
    `,
    body: 'open_fli("a.fli"); while (next_fli_frame(0) == FLI_OK) keep_bitmap(fli_bitmap, i + fli_frame); close_fli();',
    ts: () => (i) => {
      open_fli('a.fli');
      while (next_fli_frame(0) === FLI_OK) keepBitmap(fli_bitmap, i + fli_frame);
      close_fli();
    },
  }),
  withFile('a.lzs', () => samples.packed(samples.plain(640, 480)), {
    family: 'packfiles',
    name: 'pack_fread 300 KB of LZSS',
    setUp: `static char bytes[${SIZE}]; watch(bytes, ${SIZE});`,
    body: `PACKFILE *f = pack_fopen("a.lzs", F_READ_PACKED); pack_fread(bytes, ${SIZE}, f); pack_fclose(f);`,
    ts() {
      const bytes = new Uint8Array(SIZE);
      watch(bytes);
      return () => {
        const f = pack_fopen('a.lzs', F_READ_PACKED)!;
        pack_fread(bytes, SIZE, f);
        pack_fclose(f);
      };
    },
  }),
  {
    family: 'packfiles',
    name: 'pack_fwrite 64 KB as LZSS',
    get setUp() {
      return `struct { char *bytes; long size; } art = { ${cText(samples.plain(320, 200))} };`;
    },
    body: 'PACKFILE *f = pack_fopen("b.lzs", F_WRITE_PACKED); pack_fwrite(art.bytes, art.size, f); pack_fclose(f); keep(file_size_ex("b.lzs"));',
    ts() {
      const bytes = samples.plain(320, 200);
      return () => {
        writeFile('b.lzs', bytes, F_WRITE_PACKED);
        keep(file_size_ex('b.lzs'));
      };
    },
  },
  withFile('a.bin', () => samples.plain(320, 200), {
    family: 'packfiles',
    name: 'pack_getc and pack_igetl over 64 KB',
    body: 'PACKFILE *f = pack_fopen("a.bin", F_READ); while (!pack_feof(f)) keep(pack_getc(f)), keep(pack_igetl(f)); pack_fclose(f);',
    ts: () => () => {
      const f = pack_fopen('a.bin', F_READ)!;
      while (!pack_feof(f)) {
        keep(pack_getc(f));
        keep(pack_igetl(f));
      }
      pack_fclose(f);
    },
  }),
  save('b.pcx', 8),
  save('b.bmp', 32),
  save('b.tga', 16),
];

export default { header, cases } satisfies Area;
