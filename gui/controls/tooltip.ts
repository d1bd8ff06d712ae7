import { CLAMP } from '../../runtime/core/macros.ts';
import { now } from '../../runtime/time/clock.ts';
import { videoVariables } from '../../runtime/video/variables.ts';
import { wakeBy } from '../dialog/doze.ts';
import { drawPanel } from '../drawing/frames.ts';
import { Overlay } from '../drawing/overlay.ts';
import { underPointer, visibleSize } from '../drawing/surface.ts';
import { drawText, lineHeight, textWidth } from '../drawing/text.ts';
import { lineOf, wrapText } from '../drawing/wrap.ts';
import { divide } from '../geometry.ts';
import { badObject, describe } from '../misuse.ts';
import { mouseX, mouseY } from '../mouse.ts';
import type { DIALOG } from '../structs.ts';
import { skin } from '../theme/skin.ts';

const PAUSE_MS = 500;
const PADDING = 3;
const TAB_SIZE = 4;
/** How far below the pointer's tip a tooltip starts, so that the arrow does not cover it. */
const POINTER_HEIGHT = 18;

/** The text that is wanted, where the pointer paused for it, and when it is due. */
let wanted: { d: DIALOG; text: string; x: number; y: number; due: number } | undefined;
let shown: Overlay | undefined;

/** Sets `d.tooltip`, for C. `null` takes it away. */
export function set_control_tooltip(d: DIALOG, text: string | null): void {
  d.tooltip = text;
}

function show(text: string, pointerX: number, pointerY: number): Overlay {
  const { w: right, h: bottom } = visibleSize();
  const wrapped = wrapText(text, { width: right - 2 * PADDING + 1, byWord: true, tabSize: TAB_SIZE });
  const lines = wrapped.starts
    .slice(0, divide(bottom - 2 * PADDING, lineHeight()))
    .map((_, i) => lineOf(text, wrapped, i, TAB_SIZE).trimEnd());
  const w = Math.max(0, ...lines.map(textWidth)) + 2 * PADDING;
  const h = lines.length * lineHeight() + 2 * PADDING;
  const top = pointerY + POINTER_HEIGHT + h <= bottom ? pointerY + POINTER_HEIGHT : pointerY - h - 2;
  const area = { x: CLAMP(0, pointerX, right - w), y: CLAMP(0, top, bottom - h), w, h };
  const { ink, paper } = skin?.tooltipColors() ?? {
    ink: videoVariables.gui_fg_color,
    paper: videoVariables.gui_bg_color,
  };
  const paint = (): void => {
    drawPanel(area, ink, paper);
    lines.forEach((line, i) =>
      drawText(line, area.x + PADDING, area.y + PADDING + i * lineHeight(), ink, -1),
    );
  };
  return underPointer(area, () => new Overlay(area, paint));
}

/** Takes the tooltip off the screen, until the manager's next turn. Says whether it was there. */
export function hideTooltip(): boolean {
  if (!shown) return false;
  shown.remove();
  shown = undefined;
  return true;
}

/** Takes the tooltip away until the pointer has been to another object. */
export function dismissTooltip(): void {
  hideTooltip();
  if (wanted) wanted.due = Infinity;
}

export function showTooltipIfDue(): void {
  if (!wanted) return;
  if (now < wanted.due) wakeBy(wanted.due);
  else shown ??= show(wanted.text, wanted.x, wanted.y);
}

/** Keeps the tooltip in step with the object under the pointer, if any. */
export function updateTooltip(d: DIALOG | undefined): void {
  const text = d?.tooltip;
  if (!d || !text) {
    hideTooltip();
    wanted = undefined;
    return;
  }
  if (typeof text !== 'string') throw badObject(d, `tooltip is ${describe(text)}; set it to a string`);
  const [x, y] = [mouseX(), mouseY()];
  const isStillMoving = wanted && !shown && wanted.due < Infinity && (wanted.x !== x || wanted.y !== y);
  if (wanted?.d !== d || isStillMoving) {
    hideTooltip();
    wanted = { d, text, x, y, due: now + PAUSE_MS };
  } else if (wanted.text !== text) {
    hideTooltip();
    wanted.text = text;
  }
  showTooltipIfDue();
}
