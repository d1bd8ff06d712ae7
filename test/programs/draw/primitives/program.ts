import {
  type BITMAP,
  COLOR_MAP,
  DRAW_MODE_SOLID,
  DRAW_MODE_TRANS,
  FALSE,
  GFX_AUTODETECT,
  allegro_init,
  arc,
  bitmap_mask_color,
  circle,
  circlefill,
  clear_to_color,
  create_bitmap,
  create_sub_bitmap,
  destroy_bitmap,
  drawing_mode,
  ellipse,
  ellipsefill,
  fastline,
  floodfill,
  globals,
  hline,
  install_timer,
  itofix,
  line,
  makecol,
  polygon,
  putpixel,
  rect,
  rectfill,
  rest,
  screen,
  set_clip_rect,
  set_clip_state,
  set_color_depth,
  set_gfx_mode,
  set_trans_blender,
  solid_mode,
  spline,
  triangle,
  vline,
} from 'mode13h';

function drawRow(row: BITMAP, color: number): void {
  line(row, 2, 45, 20, -30, color);
  fastline(row, 8, 70, 27, -9, color);
  rect(row, 30, 4, 60, 43, color);
  rectfill(row, 56, 39, 34, 8, color);
  circle(row, 85, 24, 20, color);
  circlefill(row, 85, 24, 15, color);
  ellipse(row, 125, 24, 15, 22, color);
  ellipsefill(row, 125, 24, 11, 17, color);
  arc(row, 165, 24, itofix(200), itofix(150), 19, color);
  spline(row, [150, 30, 200, -10, 130, 0, 180, 36], color);
  triangle(row, 190, 44, 200, 2, 222, 30, color);
  polygon(row, 5, [245, 2, 259, 44, 224, 17, 267, 17, 231, 44], color);
  hline(row, 272, 4, 300, color);
  vline(row, 272, 8, 99, color);
  putpixel(row, 278, 10, color);

  circle(row, 320, 10, -6, color);
  circlefill(row, 340, 10, -6, color);
  arc(row, 355, 10, itofix(9), itofix(3), 0, color);
  set_clip_rect(row, 364, 2, 396, 16);
  floodfill(row, 380, 9, color);
  set_clip_rect(row, 300, 20, 399, 40);
  ellipse(row, 350, 1530, 1400, 1500, color);
  circle(row, 390, 34, -7, color);
  set_clip_state(row, FALSE);
  triangle(row, 280, 30, 296, 30, 288, 47, color);
}

const map = COLOR_MAP();
allegro_init();
install_timer();
for (let i = 0; i < 65536; i++) map.data[i >> 8][i & 255] = (i >> 8) + (i & 255);
globals.color_map = map;
set_trans_blender(0, 0, 0, 128);
for (const depth of [8, 15, 16, 24, 32]) {
  set_color_depth(depth);
  set_gfx_mode(GFX_AUTODETECT, 400, 288, 0, 0);
  solid_mode();
  clear_to_color(screen, makecol(0, 0, 160));
  const pattern = create_bitmap(9, 8);
  clear_to_color(pattern, bitmap_mask_color(pattern));
  circlefill(pattern, 3, 3, 3, makecol(0, 255, 0));
  for (let mode = DRAW_MODE_SOLID; mode <= DRAW_MODE_TRANS; mode++) {
    const row = create_sub_bitmap(screen, 0, mode * 48, 400, 48);
    drawing_mode(mode, pattern, 1, 2);
    drawRow(row, makecol(255, 255, 85));
    destroy_bitmap(row);
  }
  destroy_bitmap(pattern);
  rest(1000);
}
