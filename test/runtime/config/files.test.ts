import * as fc from 'fast-check';
import { run } from 'mode13h/testing';
import { expect, test } from 'vitest';
import { ConfigDocument } from '../../../runtime/config/document.ts';
import { scratchProgram } from '../../support/scratch.ts';

const CLEAN = '# Añadido\n[player]\nname = Iñaki\nlives = 3\n';

/** What a program prints, and the game.cfg that it leaves. */
async function play(code: string, config: string | Uint8Array) {
  const program = scratchProgram(`al.set_config_file('GAME.CFG'); ${code}`);
  const { output, files } = await run(program, { files: { 'game.cfg': config } });
  return { output, saved: files['game.cfg'] && Buffer.from(files['game.cfg']) };
}

test.for(
  Object.entries({
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    CR: CLEAN.replaceAll('\n', '\r'),
    'a BOM before the heading': `\ufeff${CLEAN.slice(CLEAN.indexOf('['))}`,
    'blank lines and indents': CLEAN.replaceAll('\n', ' \n\n\t'),
    'other letter case': CLEAN.replace('player', 'PLAYER').replace('name', 'Name'),
    'no last line ending': CLEAN.trimEnd(),
    "DOS's end-of-file mark": `${CLEAN}\x1a`,
  }),
)('a file with %s reads as a clean one', async ([, config]) => {
  const code = `al.allegro_message('%s %d', al.get_config_string('player', 'name', ''), al.get_config_int('player', 'lives', 0));`;
  expect((await play(code, config)).output).toBe('Iñaki 3');
});

test.for(['utf8', 'latin1'] as const)(
  'the end of the program saves a change, and keeps comments and text in %s',
  async (encoding) => {
    const { saved } = await play(`al.set_config_int('player', 'lives', 9);`, Buffer.from(CLEAN, encoding));
    expect(saved.toString(encoding)).toBe(CLEAN.replace('3', '9'));
  },
);

test('a heading with a space in it is saved as it was', async () => {
  const { saved } = await play(`al.set_config_int(null, 'a', 1);`, '[high scores]\n');
  expect(saved.toString()).toBe('a = 1\n[high scores]\n');
});

test('a new setting stays in its section when no blank line ends it', async () => {
  const code = `al.set_config_int('a', 'new', 5); al.allegro_message('%d', al.get_config_int('a', 'new', 0));`;
  const { output, saved } = await play(code, '[a]\nx = 1\n[b]\n');
  expect([output, saved.toString()]).toEqual(['5', '[a]\nx = 1\nnew = 5\n[b]\n']);
});

test('a line break in a value cannot add a setting', async () => {
  const { saved } = await play(`al.set_config_string('player', 'name', 'Eve\\r\\nlives = 99');`, CLEAN);
  expect(saved.toString()).toBe(CLEAN.replace('Iñaki', 'Eve lives = 99'));
});

test('a file that cannot be saved says why', async () => {
  const code = `al.set_config_file('no/such.cfg'); al.set_config_int('a', 'b', 1); al.flush_config_file(); al.allegro_message('%s', al.allegro_error);`;
  expect((await play(code, '')).output).toMatch(/^flush_config_file: .*no such file or folder$/);
});

test('quotes group the words of a setting', async () => {
  const code = `al.allegro_message(al.get_config_argv(null, 'run', { value: 0 }).join('|'));`;
  expect((await play(code, `run = a "b c" 'd "e' f#g # h`)).output).toBe('a|b c|d "e|f#g');
});

test('joystick data goes to its own file', async () => {
  const code = `const load = () => al.load_joystick_data('joy.cfg');
    al.allegro_message('%d %d %d %d', load(), al.save_joystick_data('joy.cfg'), load(), al.get_config_int('player', 'lives', 0));`;
  expect((await play(code, CLEAN)).output).toBe('-1 0 0 3');
});

test('whatever is set, saved and read again is still there', async () => {
  const word = fc.stringMatching(/^[a-cñ]{1,2}$/);
  const edits = fc.array(
    fc.tuple(fc.constantFrom('[a]', '[b]', '[c]'), word, fc.oneof(word, fc.constant(''))),
    { maxLength: 40 },
  );
  const property = fc.property(edits, (list) => {
    const document = new ConfigDocument(Buffer.from('[a]\n\n[b]\n\n[c]\n'));
    const expected = new Map<string, string>();
    for (const [section, name, value] of list) {
      document.set(section, name, value);
      expected.set(section + name, value);
    }
    const again = new ConfigDocument(
      Buffer.from(
        document
          .encodeLines()
          .map((line) => Buffer.from(line))
          .join('\n'),
      ),
    );
    for (const [section, name] of list) {
      const values = [document, again].map((each) => each.get(section, name.toUpperCase()) ?? '');
      expect(values).toEqual([expected.get(section + name), expected.get(section + name)]);
    }
  });
  await fc.assert(property, { seed: 13 });
});
