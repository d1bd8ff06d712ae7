// The flags of `gfx_capabilities`. Only the first two are ever set, since there is no accelerator.

/** The virtual screen is larger than the monitor, so `scroll_screen` can move over it. */
export const GFX_CAN_SCROLL = 0x1;
/** `request_scroll` and `request_video_bitmap` work. */
export const GFX_CAN_TRIPLE_BUFFER = 0x2;
/** The card draws the mouse pointer. */
export const GFX_HW_CURSOR = 0x4;
/** The card draws solid horizontal lines. */
export const GFX_HW_HLINE = 0x8;
/** The card draws XOR horizontal lines. */
export const GFX_HW_HLINE_XOR = 0x10;
/** The card draws horizontal lines in a two-colour pattern. */
export const GFX_HW_HLINE_SOLID_PATTERN = 0x20;
/** The card draws horizontal lines in a copied pattern. */
export const GFX_HW_HLINE_COPY_PATTERN = 0x40;
/** The card draws solid rectangles. */
export const GFX_HW_FILL = 0x80;
/** The card draws XOR rectangles. */
export const GFX_HW_FILL_XOR = 0x100;
/** The card draws rectangles in a two-colour pattern. */
export const GFX_HW_FILL_SOLID_PATTERN = 0x200;
/** The card draws rectangles in a copied pattern. */
export const GFX_HW_FILL_COPY_PATTERN = 0x400;
/** The card draws solid lines. */
export const GFX_HW_LINE = 0x800;
/** The card draws XOR lines. */
export const GFX_HW_LINE_XOR = 0x1000;
/** The card draws solid triangles. */
export const GFX_HW_TRIANGLE = 0x2000;
/** The card draws XOR triangles. */
export const GFX_HW_TRIANGLE_XOR = 0x4000;
/** The card draws one-colour text. */
export const GFX_HW_GLYPH = 0x8000;
/** The card draws blits within video memory. */
export const GFX_HW_VRAM_BLIT = 0x10000;
/** The card draws masked blits within video memory. */
export const GFX_HW_VRAM_BLIT_MASKED = 0x20000;
/** The card draws blits from memory bitmaps. */
export const GFX_HW_MEM_BLIT = 0x40000;
/** The card draws masked blits from memory bitmaps. */
export const GFX_HW_MEM_BLIT_MASKED = 0x80000;
/** The card draws blits from system bitmaps. */
export const GFX_HW_SYS_TO_VRAM_BLIT = 0x100000;
/** The card draws masked blits from system bitmaps. */
export const GFX_HW_SYS_TO_VRAM_BLIT_MASKED = 0x200000;
/** The card draws the system's own pointer. */
export const GFX_SYSTEM_CURSOR = 0x400000;
/** The card draws stretches within video memory. */
export const GFX_HW_VRAM_STRETCH_BLIT = 0x800000;
/** The card draws masked stretches within video memory. */
export const GFX_HW_VRAM_STRETCH_BLIT_MASKED = 0x1000000;
/** The card draws stretches from system bitmaps. */
export const GFX_HW_SYS_STRETCH_BLIT = 0x2000000;
/** The card draws masked stretches from system bitmaps. */
export const GFX_HW_SYS_STRETCH_BLIT_MASKED = 0x4000000;
