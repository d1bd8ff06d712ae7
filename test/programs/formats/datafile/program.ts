// The ways into a datafile other than loading all of it.
import {
  COLORCONV_NONE,
  type DATAFILE,
  DAT_ID,
  DAT_NAME,
  F_READ,
  GFX_AUTODETECT,
  PALETTE,
  type RLE_SPRITE,
  allegro_init,
  allegro_message,
  bitmap_color_depth,
  blit,
  clear_bitmap,
  create_bitmap_ex,
  create_datafile_index,
  destroy_datafile_index,
  draw_rle_sprite,
  exists,
  file_exists,
  file_size_ex,
  find_allegro_resource,
  find_datafile_object,
  fixup_datafile,
  get_datafile_property,
  install_keyboard,
  load_datafile,
  load_datafile_callback,
  load_datafile_object,
  load_datafile_object_indexed,
  load_font,
  load_pcx,
  pack_fgets,
  pack_fopen,
  pack_igetl,
  readkey,
  register_datafile_object,
  screen,
  set_color_conversion,
  set_color_depth,
  set_gfx_mode,
  text_length,
  unload_datafile,
  unload_datafile_object,
} from 'mode13h';

const FILE_NAME = 'every-type.dat';

function printObject(object: DATAFILE | null) {
  if (!object) allegro_message('none\n');
  else allegro_message('%s %08x %d\n', get_datafile_property(object, DAT_NAME), object.type, object.size);
}

function printFont(fontName: string | null, paletteName: string | null) {
  const pal = PALETTE();
  const f = load_font(FILE_NAME, pal, [fontName, paletteName]);
  allegro_message('font %d %d\n', f ? text_length(f, ' !') : -1, pal[9].g);
}

allegro_init();
install_keyboard();
set_color_depth(16);
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
register_datafile_object(
  DAT_ID('L', 'V', 'L', ' '),
  (f, size) => pack_igetl(f) + size,
  (level) => allegro_message('destroyed %d\n', level),
);
let dat = load_datafile_callback(FILE_NAME, printObject)!;
allegro_message(
  '%s\n',
  get_datafile_property(find_datafile_object(dat, 'LEVEL')!, DAT_ID('O', 'R', 'I', 'G')),
);
for (const name of ['colors', 'NESTED/picture', 'nested/deeper/TEXT', 'NESTED', 'SONG/X', 'MISSING']) {
  printObject(find_datafile_object(dat, name));
  const object = load_datafile_object(FILE_NAME, name);
  printObject(object);
  unload_datafile_object(object);
  const path = `${FILE_NAME}#${name}`;
  allegro_message('%d %d %d\n', exists(path), file_exists(path, 0, null), file_size_ex(path));
}
unload_datafile(dat);

allegro_message('%s\n', pack_fgets(pack_fopen('packed-objects.dat#NESTED/DEEPER/TEXT', F_READ)!));
printObject(load_datafile('packed-whole.dat#NESTED')![1]);
allegro_message('%d\n', load_pcx(`${FILE_NAME}#8_PCX`, null)!.w);
allegro_message('%s ', find_allegro_resource('8.pcx', null, FILE_NAME, null, null, null));
allegro_message('%s\n', find_allegro_resource(null, null, FILE_NAME, '8.pcx', null, null));
const index = create_datafile_index('packed-whole.dat')!;
for (let i = 2; i >= 0; i--) printObject(load_datafile_object_indexed(index, i));
destroy_datafile_index(index);
printFont(null, null);
printFont('COLOR_FONT', null);
printFont('FIXED_FONT', 'COLORS');
printFont(null, 'LATER_COLORS');
printFont('MISSING', null);

set_color_conversion(COLORCONV_NONE);
dat = load_datafile(FILE_NAME)!;
fixup_datafile(dat);
for (let i = 0; i < 6; i++) {
  const sprite: RLE_SPRITE = dat[2 + 2 * i].dat;
  const bmp = create_bitmap_ex(sprite.color_depth, 9, 4);
  clear_bitmap(bmp);
  draw_rle_sprite(bmp, sprite, 0, 0);
  blit(dat[1 + 2 * i].dat, screen, 0, 0, 10 * i, 0, 9, 5);
  blit(bmp, screen, 0, 0, 10 * i, 10, 9, 4);
  allegro_message('%d %d\n', bitmap_color_depth(dat[1 + 2 * i].dat), sprite.color_depth);
}
readkey();
