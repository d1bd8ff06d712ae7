// The cards that a program may ask `set_gfx_mode` for. Every one is granted, on the same software VGA.

/** Leaves the graphics mode. */
export const GFX_TEXT = -1;
/** Any card. */
export const GFX_AUTODETECT = 0;
/** Any card, full screen. */
export const GFX_AUTODETECT_FULLSCREEN = 1;
/** Any card, in a window. */
export const GFX_AUTODETECT_WINDOWED = 2;
/** A mode that is sure to work. */
export const GFX_SAFE = 0x53414645;
/** What `get_gfx_mode` gives when there is no graphics mode. */
export const GFX_NONE = 0x4e4f4e45;

// Each platform's drivers. An id is four letters, as `AL_ID` packs them.

/** DOS and Linux: the VGA. */
export const GFX_VGA = 0x56474120;
/** DOS and Linux: Mode X. */
export const GFX_MODEX = 0x4d4f4458;
/** DOS: unchained 640x400. */
export const GFX_XTENDED = 0x58544e44;
/** DOS: VESA 1. */
export const GFX_VESA1 = 0x56424531;
/** DOS: banked VESA 2. */
export const GFX_VESA2B = 0x56423242;
/** DOS: linear VESA 2. */
export const GFX_VESA2L = 0x5642324c;
/** DOS: VESA 3. */
export const GFX_VESA3 = 0x56424533;
/** DOS and Linux: VBE/AF. */
export const GFX_VBEAF = 0x56424146;
/** Windows: DirectDraw. */
export const GFX_DIRECTX = 0x44584143;
/** Windows: accelerated DirectDraw. */
export const GFX_DIRECTX_ACCEL = 0x44584143;
/** Windows: safe DirectDraw. */
export const GFX_DIRECTX_SAFE = 0x44585341;
/** Windows: unaccelerated DirectDraw. */
export const GFX_DIRECTX_SOFT = 0x4458534f;
/** Windows: DirectDraw in a window. */
export const GFX_DIRECTX_WIN = 0x4458574e;
/** Windows: a DirectDraw overlay. */
export const GFX_DIRECTX_OVL = 0x44584f56;
/** Windows: GDI. */
export const GFX_GDI = 0x47444942;
/** X11: a window. */
export const GFX_XWINDOWS = 0x5857494e;
/** X11: full screen. */
export const GFX_XWINDOWS_FULLSCREEN = 0x58574653;
/** X11: DGA. */
export const GFX_XDGA = 0x58444741;
/** X11: full-screen DGA. */
export const GFX_XDGA_FULLSCREEN = 0x58444653;
/** X11: DGA 2. */
export const GFX_XDGA2 = 0x44474132;
/** X11: unaccelerated DGA 2. */
export const GFX_XDGA2_SOFT = 0x44474153;
/** Linux: the framebuffer console. */
export const GFX_FBCON = 0x46422020;
/** Linux: SVGAlib. */
export const GFX_SVGALIB = 0x53564741;
/** Mac OS X: a window. */
export const GFX_QUARTZ_WINDOW = 0x515a574e;
/** Mac OS X: full screen. */
export const GFX_QUARTZ_FULLSCREEN = 0x515a464c;
/** Mac OS 9: DrawSprocket. */
export const GFX_DRAWSPROCKET = 0x44535020;
/** BeOS: accelerated full screen. */
export const GFX_BWINDOWSCREEN_ACCEL = 0x42575341;
/** BeOS: full screen. */
export const GFX_BWINDOWSCREEN = 0x42575320;
/** BeOS: a direct window. */
export const GFX_BDIRECTWINDOW = 0x4244574e;
/** BeOS: a window. */
export const GFX_BWINDOW = 0x42574e20;
/** BeOS: an overlay. */
export const GFX_BWINDOW_OVERLAY = 0x424f564c;
/** QNX: Photon. */
export const GFX_PHOTON = 0x51504143;
/** QNX: accelerated Photon. */
export const GFX_PHOTON_ACCEL = 0x51504143;
/** QNX: unaccelerated Photon. */
export const GFX_PHOTON_SOFT = 0x5150534f;
/** QNX: safe Photon. */
export const GFX_PHOTON_SAFE = 0x51505341;
/** QNX: a Photon window. */
export const GFX_PHOTON_WIN = 0x5150574e;
/** The PlayStation Portable. */
export const GFX_PSP = 0x50535047;
