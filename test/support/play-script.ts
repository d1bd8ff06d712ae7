import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { SCANCODES_BY_CODE } from '../../hosts/browser/page/scancodes.ts';
import { parseScript } from '../../hosts/script/parse.ts';
import { pointAt } from './browser.ts';

const CODES = new Map(SCANCODES_BY_CODE.entries().map(([code, scancode]) => [scancode, code]));

/** Plays an input script on a page with real key and mouse events. Gives the time spent in its waits. */
export async function playScript(
  page: Page,
  text: string,
  shoot: (name: string) => Promise<unknown>,
): Promise<number> {
  let position = 0;
  for (const { at, action } of parseScript(text, 'script').steps) {
    if (at > position) await delay(at - position);
    position = at;
    const edge = 'down' in action && action.down ? 'down' : 'up';
    if (action.kind === 'move') await page.mouse.move(...(await pointAt(page, action.x, action.y)));
    else if (action.kind === 'button')
      await page.mouse[edge]({ button: action.button === 1 ? 'left' : 'right' });
    else if (action.kind === 'key') await page.keyboard[edge](CODES.get(action.scancode)!);
    else if (action.kind === 'shot') await shoot(action.name);
  }
  return position;
}
