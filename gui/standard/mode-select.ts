import { settings } from '../../runtime/core/settings.ts';
import { FALSE, type Ref, TRUE } from '../../runtime/core/types.ts';
import { GFX_NONE } from '../../runtime/video/cards.ts';
import { D_EXIT, D_O_K, MSG_IDLE } from '../constants.ts';
import { redraw } from '../dialog/messages.ts';
import { popup_dialog } from '../dialog/run.ts';
import { requireSurface } from '../drawing/surface.ts';
import { DIALOG, type DIALOG_PROC } from '../structs.ts';
import { _gui_ctext_proc, _gui_list_proc, _gui_shadow_box_proc } from './hooks.ts';
import { type Card, type ModeFilter, type Resolution, describeDepth, listCards } from './mode-list.ts';
import { discardInput, getterOf, okAndCancel, standardDialog } from './show.ts';

type Int = Ref<number>;

/** The dialog's lists, from left to right: cards, sizes and perhaps depths. */
const FIRST_LIST = 5;
const CANCEL = 4;

/** As in Allegro, each of the two forms of the dialog remembers how far its lists were scrolled. */
const scrolled = { plain: [0, 0], withDepths: [0, 0, 0] };

interface Choice {
  card: Card;
  size: Resolution;
  depth: number;
}

/** A card's mode that is most like another: the same size and depth where it has them, or else its first. */
function nearestChoice(card: Card, w: number, h: number, depth: number): Choice {
  const size = card.resolutions.find((size) => size.w === w && size.h === h) ?? card.resolutions[0];
  return { card, size, depth: size.depths.includes(depth) ? depth : size.depths[0] };
}

function indicesOf({ card, size, depth }: Choice, cards: Card[]): number[] {
  return [cards.indexOf(card), card.resolutions.indexOf(size), size.depths.indexOf(depth)];
}

/** Takes a change in one list into the choice, and starts afresh the lists that depend on it. */
function followLists(choice: Choice, lists: DIALOG[], cards: Card[]): void {
  const indices = indicesOf(choice, cards);
  const changed = lists.findIndex((list, i) => list.d1 !== indices[i]);
  if (changed < 0) return;
  const [card, size, depth] = lists.map((list) => list.d1);
  const { w, h } = choice.card.resolutions[size];
  Object.assign(choice, nearestChoice(cards[card], w, h, choice.size.depths[depth]));
  for (let i = changed + 1; i < lists.length; i++) {
    lists[i].d1 = indicesOf(choice, cards)[i];
    lists[i].d2 = 0;
    redraw(lists[i]);
  }
}

/** Lets the user change a choice, and says whether that was confirmed. */
function runSelector(choice: Choice, cards: Card[], hasDepths: boolean): boolean {
  const offsets = hasDepths ? scrolled.withDepths : scrolled.plain;
  const columns = [
    { x: 16, y: 28, w: 165, h: hasDepths ? 68 : 116, dp: getterOf(() => cards.map(({ name }) => name)) },
    {
      x: 196,
      y: 28,
      w: 101,
      h: 68,
      dp: getterOf(() => choice.card.resolutions.map(({ w, h }) => `${w}x${h}`)),
    },
    { x: 16, y: 105, w: 165, h: 44, dp: getterOf(() => choice.size.depths.map(describeDepth)) },
  ];
  const indices = indicesOf(choice, cards);
  const watcher: DIALOG_PROC = (msg) => {
    if (msg === MSG_IDLE) followLists(choice, lists, cards);
    return D_O_K;
  };
  using dialog = standardDialog([
    DIALOG({ proc: _gui_shadow_box_proc, w: 313, h: 159 }),
    DIALOG(watcher),
    DIALOG({ proc: _gui_ctext_proc, x: 156, y: 8, w: 1, h: 1, dp: settings.text('Graphics Mode') }),
    ...okAndCancel({ x: 196, y: 105, w: 101, h: 17 }, { x: 196, y: 127, w: 101, h: 17 }),
    ...offsets.map((d2, i) =>
      DIALOG({ proc: _gui_list_proc, ...columns[i], flags: D_EXIT, d1: indices[i], d2 }),
    ),
  ]);
  const lists = offsets.map((_, i) => dialog[FIRST_LIST + i]);
  const closer = popup_dialog(dialog, FIRST_LIST);
  lists.forEach((list, i) => (offsets[i] = list.d2));
  return closer !== CANCEL;
}

/**
 * Like `gfx_mode_select_ex`, but offers only the modes for which `filter(card, w, h, depth)` is zero. If
 * that leaves none, `card` becomes `GFX_NONE`.
 */
export function gfx_mode_select_filter(
  card: Int,
  w: Int,
  h: Int,
  color_depth: Int | null,
  filter: ModeFilter | null,
): number {
  requireSurface('gfx_mode_select');
  discardInput();
  const cards = listCards(filter);
  if (cards.length === 0) {
    card.value = GFX_NONE;
    return TRUE;
  }
  const first = cards.find(({ id }) => id === card.value) ?? cards[0];
  const choice = nearestChoice(first, w.value | 0, h.value | 0, color_depth?.value ?? 0);
  if (!runSelector(choice, cards, Boolean(color_depth))) return FALSE;
  [card.value, w.value, h.value] = [choice.card.id, choice.size.w, choice.size.h];
  if (color_depth) color_depth.value = choice.depth;
  return TRUE;
}

/** Like `gfx_mode_select`, with a list of colour depths as well. */
export function gfx_mode_select_ex(card: Int, w: Int, h: Int, color_depth: Int): number {
  return gfx_mode_select_filter(card, w, h, color_depth, null);
}

/** Lets the user choose a card and a screen size, starting from those given. It is false if cancelled. */
export function gfx_mode_select(card: Int, w: Int, h: Int): number {
  return gfx_mode_select_filter(card, w, h, null, null);
}
