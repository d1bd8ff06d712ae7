// The flags of an object, the answers of a proc, and the messages that it gets.

/** A flag: triggering the object closes the dialog. */
export const D_EXIT = 1;
/** A flag: the object is on, or the menu item is ticked. */
export const D_SELECTED = 2;
/** A flag: the object has the input focus. */
export const D_GOTFOCUS = 4;
/** A flag: the pointer is over the object. */
export const D_GOTMOUSE = 8;
/** A flag: the object is neither drawn nor used. */
export const D_HIDDEN = 16;
/** A flag: the object is greyed out and takes no input. */
export const D_DISABLED = 32;
/** A flag: the object is due to be redrawn. */
export const D_DIRTY = 64;
/** A flag: kept for the library. */
export const D_INTERNAL = 128;
/** A flag: this bit and all above it are the program's. */
export const D_USER = 256;

/** An answer: nothing to ask for. */
export const D_O_K = 0;
/** An answer: close the dialog. */
export const D_CLOSE = 1;
/** An answer: redraw the dialog. */
export const D_REDRAW = 2;
/** An answer: redraw this object. */
export const D_REDRAWME = 4;
/** An answer: give this object the focus, or let it keep it. */
export const D_WANTFOCUS = 8;
/** An answer: the key has been dealt with. */
export const D_USED_CHAR = 16;
/** An answer: redraw every open dialog. */
export const D_REDRAW_ALL = 32;
/** An answer: to `MSG_WANTMOUSE`, let the pointer through to what lies below. */
export const D_DONTWANTMOUSE = 64;

/** A message: the dialog is opening. */
export const MSG_START = 1;
/** A message: the dialog is closing. */
export const MSG_END = 2;
/** A message: draw yourself. The pointer is out of the way. */
export const MSG_DRAW = 3;
/** A message: a mouse button is down on the object; `c` is the buttons. */
export const MSG_CLICK = 4;
/** A message: a second click came soon after the first. */
export const MSG_DCLICK = 5;
/** A message: the object's shortcut was pressed, or Enter or Space while it has the focus. */
export const MSG_KEY = 6;
/** A message: a key for the focused object; `c` is as `readkey` gives it. */
export const MSG_CHAR = 7;
/** A message: the Unicode character of a key that `MSG_CHAR` did not use. */
export const MSG_UCHAR = 8;
/** A message: a key that neither the focused object nor a shortcut took. */
export const MSG_XCHAR = 9;
/** A message: answer `D_WANTFOCUS` to accept the focus. */
export const MSG_WANTFOCUS = 10;
/** A message: the object now has the focus. */
export const MSG_GOTFOCUS = 11;
/** A message: the focus is leaving. `D_WANTFOCUS` keeps it until another object takes it. */
export const MSG_LOSTFOCUS = 12;
/** A message: the pointer came onto the object. */
export const MSG_GOTMOUSE = 13;
/** A message: the pointer left the object. */
export const MSG_LOSTMOUSE = 14;
/** A message: the manager has nothing else to do. */
export const MSG_IDLE = 15;
/** A message: a radio button of group `c` was chosen. */
export const MSG_RADIO = 16;
/** A message: the wheel turned `c` notches over the object. */
export const MSG_WHEEL = 17;
/** A message: the left button went down. */
export const MSG_LPRESS = 18;
/** A message: the left button came up. */
export const MSG_LRELEASE = 19;
/** A message: the middle button went down. */
export const MSG_MPRESS = 20;
/** A message: the middle button came up. */
export const MSG_MRELEASE = 21;
/** A message: the right button went down. */
export const MSG_RPRESS = 22;
/** A message: the right button came up. */
export const MSG_RRELEASE = 23;
/** A message: the pointer is over the object, which may answer `D_DONTWANTMOUSE`. */
export const MSG_WANTMOUSE = 24;
/** A message: this number and all above it are the program's. */
export const MSG_USER = 25;
