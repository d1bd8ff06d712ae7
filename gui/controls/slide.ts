// The measures of a slider.

import type { BITMAP } from '../../runtime/bitmap/bitmap.ts';
import { fixdiv, fixtoi, itofix } from '../../runtime/maths/fixed.ts';
import { type Area, divide, half } from '../geometry.ts';
import { mouseX, mouseY } from '../mouse.ts';
import { optionalPointee } from '../pointers.ts';
import type { DIALOG } from '../structs.ts';

const DEFAULT_HANDLE_LENGTH = 7;

export interface Slide {
  readonly isVertical: boolean;
  readonly picture: BITMAP | undefined;
  /** The handle's size along the groove. */
  readonly handleLength: number;
  /** How many pixels the handle can move. */
  readonly travel: number;
  /** Pixels for each step of the value, in fixed point. */
  readonly scale: number;
}

export function slideOf(d: DIALOG): Slide {
  const isVertical = d.h >= d.w;
  const picture = optionalPointee(d, 'dp', 'bitmap');
  const handleLength = (isVertical ? picture?.h : picture?.w) ?? DEFAULT_HANDLE_LENGTH;
  const travel = (isVertical ? d.h : d.w) - handleLength;
  return { isVertical, picture, handleLength, travel, scale: divide(itofix(travel), d.d1) };
}

/** How far along the groove a value puts the handle. */
export function positionOf(value: number, { scale }: Slide): number {
  return fixtoi(Math.imul(scale, value));
}

export function valueUnderMouse(d: DIALOG, { isVertical, handleLength, travel, scale }: Slide): number {
  const along = (isVertical ? d.y + d.h - mouseY() : mouseX() - d.x) - half(handleLength);
  // Allegro divides by zero for a slider with no range.
  return d.d1 && fixtoi(fixdiv(itofix(Math.min(Math.max(along, 0), travel)), scale));
}

export function grooveOf({ x, y, w, h }: Area, { isVertical }: Slide): Area {
  return isVertical ? { x: x + half(w) - 1, y, w: 3, h } : { x, y: y + half(h) - 1, w, h: 3 };
}

export function handleOf(d: DIALOG, slide: Slide): Area {
  const { isVertical, picture, handleLength } = slide;
  const position = positionOf(d.d2, slide);
  if (!isVertical) {
    const h = picture?.h ?? d.h;
    return { x: d.x + position, y: d.y + half(d.h) - half(h), w: handleLength, h };
  }
  // A vertical slider's picture sits a pixel higher than the plain handle.
  const y = d.y + d.h - handleLength - position - (picture ? 1 : 0);
  const w = picture?.w ?? d.w;
  return { x: d.x + half(d.w) - half(w), y, w, h: handleLength };
}
