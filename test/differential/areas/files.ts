import {
  COLORCONV_KEEP_TRANS,
  COLORCONV_MOST,
  COLORCONV_NONE,
  COLORCONV_TOTAL,
  F_WRITE_PACKED,
  default_palette,
  destroy_bitmap,
  load_bitmap,
  pack_fclose,
  pack_fopen,
  pack_fwrite,
  save_bitmap,
  set_color_conversion,
} from '../../../index.ts';
import { useDisk } from '../../support/memory-disk.ts';
import { bitmap, bytes, int, oneOf, text } from '../arguments.ts';
import { type Area, snippet } from '../calls.ts';
import { report, reportBytes } from '../support.ts';

const header = `
static void report_file(const char *name) {
  static char contents[1 << 18];
  PACKFILE *f = pack_fopen(name, F_READ);
  report_bytes(contents, pack_fread(contents, sizeof contents, f));
  pack_fclose(f);
}`;

const conversion = oneOf(
  COLORCONV_NONE,
  COLORCONV_TOTAL,
  COLORCONV_MOST,
  COLORCONV_TOTAL | COLORCONV_KEEP_TRANS,
);

export default {
  header,
  calls: [
    snippet(
      'save_bitmap and load_bitmap',
      { bmp: bitmap({ depth: 'any' }), name: text('a.bmp', 'a.pcx', 'a.tga'), conversion },
      `report(save_bitmap(name, bmp, default_palette)); report_file(name); set_color_conversion(conversion);
      BITMAP *loaded = load_bitmap(name, NULL); report(loaded); destroy_bitmap(loaded);`,
      ({ bmp, name, conversion: flags }) => {
        const disk = useDisk();
        report(save_bitmap(name, bmp, default_palette));
        reportBytes(disk.read(`/${name}`));
        set_color_conversion(flags);
        const loaded = load_bitmap(name, null);
        report(loaded);
        destroy_bitmap(loaded);
      },
    ),
    ...[1, 7, 255].map((mask) =>
      snippet(
        `pack_fwrite of bytes up to ${mask}`,
        // Until 35 bytes have filled the overhang of its window, Allegro compares with memory that it never set.
        { data: bytes(6000, mask), size: int(35, 6000) },
        `PACKFILE *f = pack_fopen("a", F_WRITE_PACKED); pack_fwrite(data, size, f); pack_fclose(f); report_file("a");`,
        ({ data, size }) => {
          const disk = useDisk();
          const f = pack_fopen('a', F_WRITE_PACKED)!;
          pack_fwrite(data, size, f);
          pack_fclose(f);
          reportBytes(disk.read('/a'));
        },
      ),
    ),
  ],
} satisfies Area;
