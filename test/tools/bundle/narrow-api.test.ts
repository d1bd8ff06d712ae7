import { join } from 'node:path';
import { run } from 'mode13h/testing';
import { expect, test } from 'vitest';
import * as api from '../../../index.ts';
import { scratchFolder } from '../../support/scratch.ts';

async function outputOf(files: Record<string, string>): Promise<string> {
  return (await run(join(scratchFolder(files), 'game.ts'))).output;
}

test('every public name can be reached by name', async () => {
  const types = Object.keys(api).map((name) => `typeof al.${name}`);
  const game = `import * as al from 'mode13h'; al.allegro_message([${types.join()}].join());`;
  expect(await outputOf({ 'game.ts': game })).toBe(
    Object.values(api)
      .map((value) => typeof value)
      .join(),
  );
});

test('so can one that the module does not spell out', async () => {
  const use = "allegro_message('%d', al['KEY' + '_ESC']);";
  expect(await outputOf({ 'game.ts': `import * as al from 'mode13h'; al.${use}` })).toBe('59');
  const game = "import { KEY_ESC, allegro_message } from './all.ts'; allegro_message('%d', KEY_ESC);";
  expect(await outputOf({ 'game.ts': game, 'all.ts': "export * from 'mode13h';" })).toBe('59');
});
