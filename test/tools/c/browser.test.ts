import { expect } from 'vitest';
import { test } from '../../hosts/browser/fixture.ts';
import { notice } from '../../support/browser.ts';
import { runCommand } from '../../support/command.ts';
import { describeWith } from '../../support/requirements.ts';
import { seeText } from '../../support/screen-text.ts';
import { hostFolder } from '../../support/static-host.ts';
import { folderOf } from './scratch.ts';

const GAME = `#include <allegro.h>
#include <stdio.h>

volatile int ticks;
void tick(void) { ticks++; }
static void explode(int *nowhere) { *nowhere = 1; }

int main(void) {
  int visits = 0;
  FILE *save = fopen("visits.txt", "r");
  if (save) fscanf(save, "%d", &visits);
  save = fopen("visits.txt", "w");
  fprintf(save, "%d", ++visits);
  fclose(save);

  allegro_init();
  install_keyboard();
  install_int(tick, 10);
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  while (ticks < 10);
  textprintf_ex(screen, font, 8, 8, 15, 0, "visit %d", visits);
  while (!key[KEY_X]);
  explode(NULL);
}
END_OF_MAIN()`;

describeWith(['clang', 'chromium'], 'a C program in Chromium', () => {
  test('waits on volatiles, keeps its files, and names the function that fails', async ({ page }) => {
    const folder = folderOf({ 'game.c': GAME });
    expect(runCommand(folder, 'build', 'game.c', '--out', 'site').status).toBe(0);
    using host = await hostFolder(folder);
    await page.goto(host.url('site/'));
    await seeText(page, 'visit 1');
    await page.reload();
    await seeText(page, 'visit 2');
    await page.keyboard.down('x');
    expect(await notice(page, 'error', 'NULL')).toContain('in the C function explode, called from main');
  });
});
