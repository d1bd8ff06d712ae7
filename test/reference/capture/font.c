/* Prints each range of Allegro's built-in font: its first character, then the rows of its glyphs. */
#include <allegro.h>

int main(void)
{
   allegro_init();
   BITMAP *cell = create_bitmap_ex(8, 8, 8);
   for (int range = 0; range < get_font_ranges(font); range++) {
      allegro_message("%d", get_font_range_begin(font, range));
      for (int code = get_font_range_begin(font, range); code <= get_font_range_end(font, range); code++) {
         textprintf_ex(cell, font, 0, 0, 1, 0, "%c", code);
         for (int y = 0; y < 8; y++) {
            int row = 0;
            for (int x = 0; x < 8; x++)
               row = row << 1 | getpixel(cell, x, y);
            allegro_message(" %d", row);
         }
      }
      allegro_message("\n");
   }
   return 0;
}
