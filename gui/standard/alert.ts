import type { Char } from '../../runtime/core/types.ts';
import { D_HIDDEN } from '../constants.ts';
import { popup_dialog } from '../dialog/run.ts';
import { requireSurface } from '../drawing/surface.ts';
import { gui_strlen, lineHeight, textWidth } from '../drawing/text.ts';
import { half } from '../geometry.ts';
import { describe } from '../misuse.ts';
import { DIALOG } from '../structs.ts';
import { _gui_ctext_proc, _gui_shadow_box_proc } from './hooks.ts';
import { discardInput, exitButton, standardDialog } from './show.ts';

/** C programs often write 0 for `NULL`. */
type Text = string | null | 0;

const FIRST_LINE = 1;
const FIRST_BUTTON = 4;

const orNull = (text: Text): string | null => (typeof text === 'string' ? text : null);

/** How far the left edge of each button is from the middle of the box. */
function buttonOffsets(count: number, width: number, space: number): number[] {
  if (count === 3) return [-half(3 * width) - space, -half(width), half(width) + space];
  return count === 2 ? [-width - space, space] : [-half(width)];
}

function layOutAlert(lines: (string | null)[], labels: (string | null)[], keys: Char[]): DIALOG[] {
  const space = textWidth(' ');
  const h = lineHeight();
  const shown = labels.filter((label) => label !== null);
  const buttonWidth = Math.max(0, ...shown.map(gui_strlen)) + 3 * space;
  const w = Math.max(shown.length * buttonWidth, ...lines.map((text) => textWidth(text ?? ''))) + 4 * space;
  const offsets = buttonOffsets(shown.length, buttonWidth, space).values();
  const buttons = labels.map((label, i) => {
    const offset = label === null ? -half(buttonWidth) : offsets.next().value!;
    const button = exitButton(
      label ?? '',
      { x: half(w) + offset, y: 5 * h, w: buttonWidth, h: 2 * h },
      keys[i],
    );
    if (label === null) button.flags |= D_HIDDEN;
    return button;
  });
  return [
    DIALOG({ proc: _gui_shadow_box_proc, w, h: 8 * h }),
    ...lines.map((text, i) =>
      DIALOG({ proc: _gui_ctext_proc, x: space, y: (i + 1) * h, w: w - 2 * space, h, dp: text ?? '' }),
    ),
    ...buttons,
  ];
}

/** Shows an alert, and gives the number of the button that closed it. Escape counts as the last. */
function showAlert(call: string, lines: Text[], labels: Text[], keys: Char[]): number {
  requireSurface(call);
  const wrong = [...lines, ...labels].find((text) => text && typeof text !== 'string');
  if (wrong !== undefined)
    throw new Error(`${call}: a line or button is ${describe(wrong)}; pass a string or null`);
  using dialog = standardDialog(layOutAlert(lines.map(orNull), labels.map(orNull), keys));
  for (let i = FIRST_LINE; i < FIRST_BUTTON; i++) dialog[i].bg = -1;
  discardInput();
  const closer = popup_dialog(dialog, FIRST_BUTTON);
  return closer >= FIRST_BUTTON ? Math.min(closer - FIRST_BUTTON + 1, labels.length) : labels.length;
}

/**
 * Shows up to three lines over up to three buttons, whose shortcuts are `c1` to `c3`. Gives the number of
 * the button that was chosen, from 1, or 3 for Escape.
 */
export function alert3(
  s1: Text,
  s2: Text,
  s3: Text,
  b1: Text,
  b2: Text,
  b3: Text,
  c1: Char,
  c2: Char,
  c3: Char,
): number {
  return showAlert('alert3', [s1, s2, s3], [b1, b2, b3], [c1, c2, c3]);
}

/** Like `alert3`, with one or two buttons. Gives 1 for the first, and 2 for the second or Escape. */
export function alert(s1: Text, s2: Text, s3: Text, b1: Text, b2: Text, c1: Char, c2: Char): number {
  return Math.min(showAlert('alert', [s1, s2, s3], [b1, b2, null], [c1, c2, 0]), 2);
}
