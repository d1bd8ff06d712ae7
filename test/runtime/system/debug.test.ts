import { run } from 'mode13h/testing';
import { expect, test } from 'vitest';
import { scratchProgram } from '../../support/scratch.ts';

const play = (code: string) => run(scratchProgram(code));

test('ASSERT and TRACE do nothing without DEBUGMODE', async () => {
  expect(await play(`al.ASSERT(false); al.TRACE('unseen');`)).toMatchObject({ status: 0, files: {} });
});

test('with DEBUGMODE, a failed assertion names its line', async () => {
  await expect(play(`globalThis.DEBUGMODE = true;\nal.ASSERT(1);\nal.ASSERT(0);`)).rejects.toThrow(
    /game.ts:4.*Assert failed/,
  );
});

test('a handler can deal with an assertion', async () => {
  const { output } = await play(
    `al.register_assert_handler((text) => (al.allegro_message(text), true)); al.al_assert('x.c', 7);`,
  );
  expect(output).toBe('Assert failed at line 7 of x.c');
});

test('the log gets every message that the handler leaves, however many', async () => {
  const { files } = await play(`al.register_trace_handler((text) => text === '1\\n');
    for (let line = 0; line < 9000; line++) al.al_trace('%d\\n', line);`);
  const lines = Buffer.from(files['allegro.log']).toString().trimEnd().split('\n');
  expect([lines.length, lines[1], lines.at(-1)]).toEqual([8999, '2', '8999']);
});
