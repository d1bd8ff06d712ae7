// Scancodes, which name a key by its place on a US keyboard, and the bits of `key_shifts`.

/** The A key. */
export const KEY_A = 1;
/** The B key. */
export const KEY_B = 2;
/** The C key. */
export const KEY_C = 3;
/** The D key. */
export const KEY_D = 4;
/** The E key. */
export const KEY_E = 5;
/** The F key. */
export const KEY_F = 6;
/** The G key. */
export const KEY_G = 7;
/** The H key. */
export const KEY_H = 8;
/** The I key. */
export const KEY_I = 9;
/** The J key. */
export const KEY_J = 10;
/** The K key. */
export const KEY_K = 11;
/** The L key. */
export const KEY_L = 12;
/** The M key. */
export const KEY_M = 13;
/** The N key. */
export const KEY_N = 14;
/** The O key. */
export const KEY_O = 15;
/** The P key. */
export const KEY_P = 16;
/** The Q key. */
export const KEY_Q = 17;
/** The R key. */
export const KEY_R = 18;
/** The S key. */
export const KEY_S = 19;
/** The T key. */
export const KEY_T = 20;
/** The U key. */
export const KEY_U = 21;
/** The V key. */
export const KEY_V = 22;
/** The W key. */
export const KEY_W = 23;
/** The X key. */
export const KEY_X = 24;
/** The Y key. */
export const KEY_Y = 25;
/** The Z key. */
export const KEY_Z = 26;
/** The 0 key. */
export const KEY_0 = 27;
/** The 1 key. */
export const KEY_1 = 28;
/** The 2 key. */
export const KEY_2 = 29;
/** The 3 key. */
export const KEY_3 = 30;
/** The 4 key. */
export const KEY_4 = 31;
/** The 5 key. */
export const KEY_5 = 32;
/** The 6 key. */
export const KEY_6 = 33;
/** The 7 key. */
export const KEY_7 = 34;
/** The 8 key. */
export const KEY_8 = 35;
/** The 9 key. */
export const KEY_9 = 36;
/** 0, on the keypad. */
export const KEY_0_PAD = 37;
/** 1, on the keypad. */
export const KEY_1_PAD = 38;
/** 2, on the keypad. */
export const KEY_2_PAD = 39;
/** 3, on the keypad. */
export const KEY_3_PAD = 40;
/** 4, on the keypad. */
export const KEY_4_PAD = 41;
/** 5, on the keypad. */
export const KEY_5_PAD = 42;
/** 6, on the keypad. */
export const KEY_6_PAD = 43;
/** 7, on the keypad. */
export const KEY_7_PAD = 44;
/** 8, on the keypad. */
export const KEY_8_PAD = 45;
/** 9, on the keypad. */
export const KEY_9_PAD = 46;
/** The F1 key. */
export const KEY_F1 = 47;
/** The F2 key. */
export const KEY_F2 = 48;
/** The F3 key. */
export const KEY_F3 = 49;
/** The F4 key. */
export const KEY_F4 = 50;
/** The F5 key. */
export const KEY_F5 = 51;
/** The F6 key. */
export const KEY_F6 = 52;
/** The F7 key. */
export const KEY_F7 = 53;
/** The F8 key. */
export const KEY_F8 = 54;
/** The F9 key. */
export const KEY_F9 = 55;
/** The F10 key. */
export const KEY_F10 = 56;
/** The F11 key. */
export const KEY_F11 = 57;
/** The F12 key. */
export const KEY_F12 = 58;
/** Escape. */
export const KEY_ESC = 59;
/** The key left of 1. */
export const KEY_TILDE = 60;
/** The - key. */
export const KEY_MINUS = 61;
/** The = key. */
export const KEY_EQUALS = 62;
/** Backspace. */
export const KEY_BACKSPACE = 63;
/** Tab. */
export const KEY_TAB = 64;
/** The [ key. */
export const KEY_OPENBRACE = 65;
/** The ] key. */
export const KEY_CLOSEBRACE = 66;
/** Enter. */
export const KEY_ENTER = 67;
/** The ; key. */
export const KEY_COLON = 68;
/** The ' key. */
export const KEY_QUOTE = 69;
/** The backslash key. */
export const KEY_BACKSLASH = 70;
/** The extra key beside the left Shift of an ISO keyboard. */
export const KEY_BACKSLASH2 = 71;
/** The comma key. */
export const KEY_COMMA = 72;
/** The full stop key. */
export const KEY_STOP = 73;
/** The / key. */
export const KEY_SLASH = 74;
/** The space bar. */
export const KEY_SPACE = 75;
/** Insert. */
export const KEY_INSERT = 76;
/** Delete. */
export const KEY_DEL = 77;
/** Home. */
export const KEY_HOME = 78;
/** End. */
export const KEY_END = 79;
/** Page Up. */
export const KEY_PGUP = 80;
/** Page Down. */
export const KEY_PGDN = 81;
/** The left arrow. */
export const KEY_LEFT = 82;
/** The right arrow. */
export const KEY_RIGHT = 83;
/** The up arrow. */
export const KEY_UP = 84;
/** The down arrow. */
export const KEY_DOWN = 85;
/** Divide, on the keypad. */
export const KEY_SLASH_PAD = 86;
/** Multiply, on the keypad. */
export const KEY_ASTERISK = 87;
/** Minus, on the keypad. */
export const KEY_MINUS_PAD = 88;
/** Plus, on the keypad. */
export const KEY_PLUS_PAD = 89;
/** The decimal point, on the keypad. */
export const KEY_DEL_PAD = 90;
/** Enter, on the keypad. */
export const KEY_ENTER_PAD = 91;
/** Print Screen. */
export const KEY_PRTSCR = 92;
/** Pause. */
export const KEY_PAUSE = 93;
/** The extra key of a Brazilian keyboard. */
export const KEY_ABNT_C1 = 94;
/** Yen, on a Japanese keyboard. */
export const KEY_YEN = 95;
/** Kana, on a Japanese keyboard. */
export const KEY_KANA = 96;
/** Convert, on a Japanese keyboard. */
export const KEY_CONVERT = 97;
/** No Convert, on a Japanese keyboard. */
export const KEY_NOCONVERT = 98;
/** The at sign, on a Japanese keyboard. */
export const KEY_AT = 99;
/** The circumflex, on a Japanese keyboard. */
export const KEY_CIRCUMFLEX = 100;
/** The colon, on a Japanese keyboard. */
export const KEY_COLON2 = 101;
/** Kanji, on a Japanese keyboard. */
export const KEY_KANJI = 102;
/** Equals, on a Mac keypad. */
export const KEY_EQUALS_PAD = 103;
/** The backquote, on a Mac. */
export const KEY_BACKQUOTE = 104;
/** The semicolon, on a Mac. */
export const KEY_SEMICOLON = 105;
/** Command, on a Mac. */
export const KEY_COMMAND = 106;
/** A key that Allegro has no name for. */
export const KEY_UNKNOWN1 = 107;
/** A key that Allegro has no name for. */
export const KEY_UNKNOWN2 = 108;
/** A key that Allegro has no name for. */
export const KEY_UNKNOWN3 = 109;
/** A key that Allegro has no name for. */
export const KEY_UNKNOWN4 = 110;
/** A key that Allegro has no name for. */
export const KEY_UNKNOWN5 = 111;
/** A key that Allegro has no name for. */
export const KEY_UNKNOWN6 = 112;
/** A key that Allegro has no name for. */
export const KEY_UNKNOWN7 = 113;
/** A key that Allegro has no name for. */
export const KEY_UNKNOWN8 = 114;
/** The left Shift. */
export const KEY_LSHIFT = 115;
/** The right Shift. */
export const KEY_RSHIFT = 116;
/** The left Ctrl. */
export const KEY_LCONTROL = 117;
/** The right Ctrl. */
export const KEY_RCONTROL = 118;
/** The left Alt. */
export const KEY_ALT = 119;
/** The right Alt, or AltGr. */
export const KEY_ALTGR = 120;
/** The left Windows key. */
export const KEY_LWIN = 121;
/** The right Windows key. */
export const KEY_RWIN = 122;
/** The menu key. */
export const KEY_MENU = 123;
/** Scroll Lock. */
export const KEY_SCRLOCK = 124;
/** Num Lock. */
export const KEY_NUMLOCK = 125;
/** Caps Lock. */
export const KEY_CAPSLOCK = 126;
/** The first scancode of the shift and lock keys. */
export const KEY_MODIFIERS = 115;
/** The size of `key`. */
export const KEY_MAX = 127;

/** `key_shifts`: Shift is held. */
export const KB_SHIFT_FLAG = 0x1;
/** `key_shifts`: Ctrl is held. */
export const KB_CTRL_FLAG = 0x2;
/** `key_shifts`: Alt is held. */
export const KB_ALT_FLAG = 0x4;
/** `key_shifts`: the left Windows key is held. */
export const KB_LWIN_FLAG = 0x8;
/** `key_shifts`: the right Windows key is held. */
export const KB_RWIN_FLAG = 0x10;
/** `key_shifts`: the menu key is held. */
export const KB_MENU_FLAG = 0x20;
/** `key_shifts`: Command is held. */
export const KB_COMMAND_FLAG = 0x40;
/** `key_shifts`: Scroll Lock is on. */
export const KB_SCROLOCK_FLAG = 0x100;
/** `key_shifts`: Num Lock is on. */
export const KB_NUMLOCK_FLAG = 0x200;
/** `key_shifts`: Caps Lock is on. */
export const KB_CAPSLOCK_FLAG = 0x400;
/** `key_shifts`: a character is being typed by its number. Never set here. */
export const KB_INALTSEQ_FLAG = 0x800;
/** `key_shifts`: a dead key is pending. Never set here. */
export const KB_ACCENT1_FLAG = 0x1000;
/** `key_shifts`: a dead key is pending. Never set here. */
export const KB_ACCENT2_FLAG = 0x2000;
/** `key_shifts`: a dead key is pending. Never set here. */
export const KB_ACCENT3_FLAG = 0x4000;
/** `key_shifts`: a dead key is pending. Never set here. */
export const KB_ACCENT4_FLAG = 0x8000;
