import { FALSE, type Ref, TRUE, ord } from '../../runtime/core/types.ts';
import { FA_DIREC, FA_HIDDEN, FA_RDONLY } from '../../runtime/files/find.ts';
import {
  canonicalize_filename,
  get_extension,
  get_filename,
  put_backslash,
  replace_filename,
} from '../../runtime/files/names.ts';
import { file_exists } from '../../runtime/files/status.ts';
import { fitBytes } from '../../runtime/text/utf8.ts';
import { videoVariables } from '../../runtime/video/variables.ts';
import { D_CLOSE, D_EXIT, D_O_K, MSG_KEY, MSG_START, MSG_UCHAR } from '../constants.ts';
import { object_message, redraw } from '../dialog/messages.ts';
import { popup_dialog } from '../dialog/run.ts';
import { requireSurface } from '../drawing/surface.ts';
import { lineHeight, textWidth } from '../drawing/text.ts';
import { type Area, divide, half } from '../geometry.ts';
import { rowsInView } from '../lists/items.ts';
import { describe } from '../misuse.ts';
import { replaceText, textOf } from '../pointers.ts';
import { DIALOG, type DIALOG_PROC } from '../structs.ts';
import { skin } from '../theme/skin.ts';
import { FILTER_SEPARATOR, type FileFilter, listFolder, parseFilter } from './file-list.ts';
import { _gui_ctext_proc, _gui_edit_proc, _gui_shadow_box_proc, _gui_text_list_proc } from './hooks.ts';
import { discardInput, getterOf, okAndCancel, standardDialog } from './show.ts';

/** As the `w` of `file_select_ex`: the width that the older `file_select` had. */
export const OLD_FILESEL_WIDTH = -1;
/** As the `h` of `file_select_ex`: the height that the older `file_select` had. */
export const OLD_FILESEL_HEIGHT = -1;

const OLD_SIZE = { w: 305, h: 189, bytes: 1024 };
/** C's buffer is counted in characters of the widest kind. */
const BYTES_PER_CHAR = 4;

const CANCEL = 3;
const PATH = 4;
const FILES = 5;

function layOutSelector(
  width: number,
  height: number,
): Record<'frame' | 'title' | 'ok' | 'cancel' | 'path' | 'files', Area> {
  const { trunc } = Math;
  const w = width === OLD_FILESEL_WIDTH ? OLD_SIZE.w : width || trunc(0.95 * videoVariables.SCREEN_W + 1);
  const h = height === OLD_FILESEL_HEIGHT ? OLD_SIZE.h : height || trunc(0.95 * videoVariables.SCREEN_H - 1);
  const margin = trunc(0.05 * w + 1);
  const spacing = trunc(0.04 * h + 1);
  const textHeight = lineHeight();
  const button = { w: 10 * textWidth('A') + 1, h: textHeight + 9 };
  const ok = { x: half(w - 2 * button.w - margin + 1), y: trunc(h - 1.5 * spacing - button.h), ...button };
  const path = { x: margin, y: 2 * spacing + textHeight + 4, w: w - 2 * margin - 1, h: textHeight };
  const top = path.y + path.h + spacing + 2;
  return {
    frame: { x: 0, y: 0, w, h },
    title: { x: 1, y: spacing, w: w - 2, h: textHeight },
    ok,
    cancel: { ...ok, x: w - ok.x - ok.w },
    // Under a skin the path gets room for a frame.
    path: skin ? { ...path, y: path.y - 3, w: path.w + 1, h: path.h + 6 } : path,
    files: { x: margin, y: top, w: w - 2 * margin, h: ok.y - top - spacing - 6 },
  };
}

/** The two objects that make a file selector, and keep each other in step: its path and its list. */
class Browser {
  readonly #filter: FileFilter;
  readonly #bytes: number;
  #dialog: DIALOG[] = [];
  #folder = '';
  /** The folder that was just left for its parent, where it is to be the current item. */
  #cameFrom = '';
  /** How many messages the list is in the middle of. Only the outermost acts on a new current item. */
  #depth = 0;
  names: string[] = [];

  constructor(filter: FileFilter, bytes: number) {
    this.#filter = filter;
    this.#bytes = bytes;
  }

  get path(): string {
    return textOf(this.#dialog[PATH]);
  }

  set path(path: string) {
    replaceText(this.#dialog[PATH], fitBytes(path, this.#bytes - 1));
  }

  /** Gives the index of the object that closed the dialog. */
  run(dialog: DIALOG[]): number {
    this.#dialog = dialog;
    return popup_dialog(dialog, PATH);
  }

  readonly pathProc: DIALOG_PROC = (msg, d, c) => {
    if (msg === MSG_START) this.path = canonicalize_filename(this.path);
    // Allegro also turns away all that is not ASCII here.
    if (msg === MSG_UCHAR && c < ord(' ')) return D_O_K;
    return msg === MSG_KEY ? this.#enterPath() : _gui_edit_proc(msg, d, c);
  };

  readonly listProc: DIALOG_PROC = (msg, d, c) => {
    if (msg === MSG_START) {
      this.#folder = replace_filename(this.path, '');
      this.names = listFolder(this.#folder, this.#filter);
      d.d1 = d.d2 = 0;
    }
    const before = d.d1;
    this.#depth++;
    const answer = _gui_text_list_proc(msg, d, c);
    const isChosen = answer === D_CLOSE;
    if (--this.#depth > 0 || (d.d1 === before && !isChosen)) return answer;
    const name = this.names[d.d1] ?? '';
    this.path = this.#folder + name;
    this.#cameFrom = isChosen && name.startsWith('..') ? `${get_filename(this.#folder.slice(0, -1))}/` : '';
    this.#refreshPath();
    return isChosen ? object_message(this.#dialog[PATH], MSG_KEY, 0) : answer;
  };

  #refreshPath(): void {
    object_message(this.#dialog[PATH], MSG_START, 0);
    redraw(this.#dialog[PATH]);
  }

  /** Goes into the folder that the path names. Any other path closes the dialog. */
  #enterPath(): number {
    this.path = canonicalize_filename(this.path || './');
    if (!this.path.endsWith('/')) {
      const attributes = { value: 0 };
      const exists = file_exists(this.path, FA_RDONLY | FA_HIDDEN | FA_DIREC, attributes);
      if (!exists || !(attributes.value & FA_DIREC)) return D_CLOSE;
      this.path = put_backslash(this.path);
    }
    const list = this.#dialog[FILES];
    object_message(list, MSG_START, 0);
    const index = this.names.indexOf(this.#cameFrom);
    if (index >= 0) [list.d1, list.d2] = [index, Math.max(index - rowsInView(list) + 1, 0)];
    redraw(list);
    this.#refreshPath();
    return D_O_K;
  }
}

/** A name with no extension gets the filter's, if the filter is a single one and there is room to start it. */
function withExtension(path: string, ext: string, size: number): string {
  const isNeeded = get_filename(path) && !get_extension(path) && ext && !FILTER_SEPARATOR.test(ext);
  const hasRoom = fitBytes(path, size - BYTES_PER_CHAR - 2) === path;
  return isNeeded && hasRoom ? fitBytes(`${path}.${ext}`, size - 1) : path;
}

/**
 * Lets the user choose a file, starting from `path`, which gets the result in at most `size` bytes. `ext`
 * filters the list, as in `'pcx;bmp'`, and a `w` or `h` of 0 fits the screen. It is false if cancelled.
 */
export function file_select_ex(
  message: string,
  path: Ref<string>,
  ext: string | null,
  size: number,
  w: number,
  h: number,
): number {
  requireSurface('file_select_ex');
  if (typeof path?.value !== 'string')
    throw new Error(
      `file_select_ex: the path is ${describe(path)}; pass a Ref<string>, such as { value: '' }`,
    );
  const chars = divide(size, BYTES_PER_CHAR);
  if (chars < 2) throw new Error(`file_select_ex: a size of ${size} has no room for a path; pass 1024 or so`);
  const browser = new Browser(parseFilter(ext ?? ''), chars * BYTES_PER_CHAR);
  const areas = layOutSelector(w | 0, h | 0);
  using dialog = standardDialog([
    DIALOG({ proc: _gui_shadow_box_proc, ...areas.frame }),
    DIALOG({ proc: _gui_ctext_proc, ...areas.title, dp: message }),
    ...okAndCancel(areas.ok, areas.cancel),
    DIALOG({ proc: browser.pathProc, ...areas.path, d1: chars - 1, dp: { value: path.value || './' } }),
    DIALOG({ proc: browser.listProc, ...areas.files, flags: D_EXIT, dp: getterOf(() => browser.names) }),
  ]);
  discardInput();
  if (browser.run(dialog) === CANCEL) return FALSE;
  path.value = withExtension(browser.path, ext ?? '', size | 0);
  return TRUE;
}

/** The older `file_select_ex`, of a fixed size. */
export function file_select(message: string, path: Ref<string>, ext: string | null): number {
  return file_select_ex(message, path, ext, OLD_SIZE.bytes, OLD_FILESEL_WIDTH, OLD_FILESEL_HEIGHT);
}
