/* Access to single pixels and rows. These are inline because a call into the library would take longer
 * than they do. Whatever is out of the ordinary still goes to the library. */

#define MODE13H_INLINE static __inline__ __attribute__((always_inline, unused))

#define bmp_select(bmp)
#define bmp_read8(address) (*(uint8_t *)(address))
#define bmp_read15(address) (*(uint16_t *)(address))
#define bmp_read16(address) (*(uint16_t *)(address))
#define bmp_read32(address) (*(uint32_t *)(address))
#define bmp_write8(address, color) (bmp_read8(address) = (color))
#define bmp_write15(address, color) (bmp_read15(address) = (color))
#define bmp_write16(address, color) (bmp_read16(address) = (color))
#define bmp_write32(address, color) (bmp_read32(address) = (color))
#define READ3BYTES(address) bmp_read24((uintptr_t)(address))
#define WRITE3BYTES(address, color) bmp_write24((uintptr_t)(address), color)

MODE13H_INLINE int bmp_read24(uintptr_t address) { return bmp_read16(address) | bmp_read8(address + 2) << 16; }
MODE13H_INLINE void bmp_write24(uintptr_t address, int color) {
  bmp_write16(address, color);
  bmp_write8(address + 2, color >> 16);
}

MODE13H_INLINE uintptr_t bmp_read_line(BITMAP *bmp, int y) { return (uintptr_t)bmp->line[y]; }
MODE13H_INLINE uintptr_t bmp_write_line(BITMAP *bmp, int y) { return (uintptr_t)bmp->line[y]; }
MODE13H_INLINE void bmp_unwrite_line(BITMAP *bmp) {}
MODE13H_INLINE int bitmap_color_depth(BITMAP *bmp) { return bmp->vtable->color_depth; }
MODE13H_INLINE int bitmap_mask_color(BITMAP *bmp) { return bmp->vtable->mask_color; }

#define MODE13H_UNCLIPPED(suffix, depth)                                              \
  MODE13H_INLINE int _getpixel##suffix(BITMAP *bmp, int x, int y) {                   \
    return bmp_read##depth(bmp_read_line(bmp, y) + x * ((depth + 7) / 8));            \
  }                                                                                   \
  MODE13H_INLINE void _putpixel##suffix(BITMAP *bmp, int x, int y, int color) {       \
    bmp_write##depth(bmp_write_line(bmp, y) + x * ((depth + 7) / 8), color);          \
  }
MODE13H_UNCLIPPED(, 8)
MODE13H_UNCLIPPED(15, 15)
MODE13H_UNCLIPPED(16, 16)
MODE13H_UNCLIPPED(24, 24)
MODE13H_UNCLIPPED(32, 32)

MODE13H_INLINE int getpixel(BITMAP *bmp, int x, int y) {
  int depth;
  if ((unsigned)x >= bmp->w || (unsigned)y >= bmp->h) return bmp->w ? -1 : mode13h_getpixel(bmp, x, y);
  depth = bitmap_color_depth(bmp);
  if (depth == 8) return _getpixel(bmp, x, y);
  if (depth == 32) return _getpixel32(bmp, x, y);
  return depth == 24 ? _getpixel24(bmp, x, y) : _getpixel16(bmp, x, y);
}

MODE13H_INLINE void putpixel(BITMAP *bmp, int x, int y, int color) {
  int depth;
  if (__builtin_expect(x < bmp->cl || x >= bmp->cr || y < bmp->ct || y >= bmp->cb, 0)) {
    if (!bmp->clip) mode13h_putpixel(bmp, x, y, color);
    return;
  }
  depth = bitmap_color_depth(bmp);
  if (MODE13H_DRAWING_MODE) mode13h_putpixel(bmp, x, y, color);
  else if (depth == 8) _putpixel(bmp, x, y, color);
  else if (depth == 32) _putpixel32(bmp, x, y, color);
  else if (depth == 24) _putpixel24(bmp, x, y, color);
  else _putpixel16(bmp, x, y, color);
}
