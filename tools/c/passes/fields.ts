// Which fields a file uses, of those that cost the glue something to keep up. Each is `STRUCT.index`.

import { BITMAP } from '../glue/layouts.ts';

const ON_DEMAND = /%struct\.(\w+_VTABLE|\w+_DRIVER|FONT|RLE_SPRITE|PACKFILE), ptr \S+, i32 0, i32 (\d+)/g;

const indexOf = (field: string): number => Object.keys(BITMAP.at).indexOf(field);

const CLIP_FIELD = new RegExp(
  String.raw`(%\w+) = getelementptr [\w ]*%struct\.BITMAP, ptr \S+, i32 0, i32 [${indexOf('clip')}-${indexOf('cb')}]\n`,
  'g',
);

/** Whether a function does more with the address of a clip field than read it, or has a BITMAP to copy. */
function mayChangeClipping(body: string): boolean {
  const isOnlyRead = ([, address]: string[]): boolean =>
    body
      .match(new RegExp(String.raw`^.*${address}\b`, 'gm'))!
      .slice(1)
      .every((use) => use.includes(' = load '));
  return /(alloca|global) %struct\.BITMAP\b/.test(body) || !body.matchAll(CLIP_FIELD).every(isOnlyRead);
}

/** A bitmap's `clip` stands for all its clip fields, and counts only if they might be written. */
export function usedFields(ir: string): string[] {
  const fields = new Set(ir.matchAll(ON_DEMAND).map(([, struct, index]) => `${struct}.${index}`));
  if (ir.split('\ndefine ').some(mayChangeClipping)) fields.add(`BITMAP.${indexOf('clip')}`);
  return [...fields];
}
