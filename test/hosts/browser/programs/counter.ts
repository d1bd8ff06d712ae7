// Counts presses in a saved file, and shows the text of an asset.

import * as al from 'mode13h';

function readLine(path: string): string | null {
  const file = al.pack_fopen(path, 'r');
  const line = file && al.pack_fgets(file);
  if (file) al.pack_fclose(file);
  return line;
}

al.allegro_init();
al.install_keyboard();
al.set_gfx_mode(al.GFX_AUTODETECT, 320, 200, 0, 0);
al.set_window_title('<Counter>');
al.allegro_message('%s\n', readLine('data/greeting.txt') ?? 'no greeting');

for (let count = Number(readLine('count.sav')); ;) {
  al.clear_to_color(al.screen, count + 1);
  al.allegro_message('count %d\n', count);
  if (al.readkey() >> 8 === al.KEY_ESC) al.exit(count);
  const file = al.pack_fopen('count.sav', 'w')!;
  al.pack_fputs(String(++count), file);
  al.pack_fclose(file);
}
