import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run } from 'mode13h/testing';
import { expect, test, vi } from 'vitest';
import { runCommand } from '../../support/command.ts';
import { PRELUDE, scratchFolder, scratchProgram } from '../../support/scratch.ts';

test('gives the shots, output and status', async () => {
  const program = scratchProgram(
    `al.putpixel(al.screen, 1, 0, 4); al.allegro_message('%s ', al.argv.join()); console.log(1); al.readkey(); al.exit(7);`,
  );
  const { shots, output, status } = await run(pathToFileURL(program), {
    input: 'wait 100\nshot a\nkey A',
    args: ['x', 'y'],
  });
  expect([output, status, shots.a.w, shots.a.h]).toEqual(['/program,x,y 1\n', 7, 320, 200]);
  expect([...shots.a.rgba.subarray(0, 8)]).toEqual([0, 0, 0, 255, 170, 0, 0, 255]);
});

test('files lie over the disk, and writes never reach it', async () => {
  const disk = scratchFolder({ 'a.txt': 'disk', 'b.txt': 'disk' });
  const program = scratchProgram(`
    for (const name of ['a.txt', 'b.txt', 'in/c.txt']) console.log(al.pack_fgets(al.pack_fopen(name, 'r')));
    const file = al.pack_fopen('a.txt', 'w'); al.pack_fputs('new', file); al.pack_fclose(file); al.delete_file('b.txt');`);
  const { output, files } = await run(program, {
    disk,
    files: { 'b.txt': 'over', 'in/c.txt': Uint8Array.of(65) },
  });
  expect(output).toBe('disk\nover\nA\n');
  expect(files).toEqual({ 'a.txt': new TextEncoder().encode('new') });
  expect(readdirSync(disk).map((name) => readFileSync(join(disk, name), 'utf8'))).toEqual(['disk', 'disk']);
});

test('each run starts clean, in parallel too', async () => {
  const program = scratchProgram(
    `globalThis.runs = (globalThis.runs ?? 0) + 1; console.log(runs, al.screen.dat[0]++, al.rand(), Math.random());`,
  );
  const outputs = (await Promise.all(Array.from({ length: 20 }, () => run(program)))).map(
    ({ output }) => output,
  );
  expect(outputs[0]).toMatch(/^1 0 0 0\.\d+\n$/);
  expect(new Set(outputs).size).toBe(1);
});

test.for([
  'globalThis.mark = 1',
  'Array.prototype.mark = 1',
  'Math.abs = () => 1',
  'delete String.prototype.at',
  'Object.getPrototypeOf(Uint8Array).mark = 1',
  'Object.freeze(Math)',
  `Object.defineProperty(globalThis, 'mark', { value: 1 })`,
])('the next run does not see %s', async (change) => {
  const program = scratchProgram(
    `console.log(globalThis.mark, [].mark, Uint8Array.mark, Math.abs(-2), 'a'.at(0), Object.isFrozen(Math)); ${change};`,
  );
  const outputs = await Array.fromAsync({ length: 6 }, async () => (await run(program)).output);
  expect(new Set(outputs)).toEqual(new Set(['undefined undefined undefined 2 a false\n']));
});

test('nothing that a run left in the memory is there for the next', async () => {
  const program = scratchProgram(`const all = new Uint8Array(al.screen.dat.buffer, 0, 16 << 20);
    console.log(all.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0));
    al.clear_to_color(al.create_bitmap(2000, 2000), 7); al.key.fill(-1); al.exit(0);`);
  const outputs = await Array.fromAsync({ length: 6 }, async () => (await run(program)).output);
  expect(new Set(outputs).size).toBe(1);
});

test('chance and time follow the seed and the virtual clock', async () => {
  const program =
    scratchProgram(`al.rest(1485); console.log(new Date().toISOString(), new Date(2001, 1, 3, 4).getHours(), performance.now(), al.time());
    console.log(al.rand()); console.log(Math.random());`);
  const lines = async (options: object) => (await run(program, options)).output.split('\n');
  const [plain, seeded, dated] = await Promise.all([
    lines({}),
    lines({ seed: 5 }),
    lines({ input: 'seed 5\ndate 2020-02-02' }),
  ]);
  expect(plain[0]).toBe('2000-01-01T00:00:01.500Z 4 1500 946684801');
  expect(dated[0]).toBe('2020-02-02T00:00:01.500Z 4 1500 1580601601');
  expect([
    seeded[1] === plain[1],
    seeded[2] === plain[2],
    dated[1] === plain[1],
    dated[2] === seeded[2],
  ]).toEqual([false, false, true, true]);
});

test('dates and numbers are written alike in every time zone and locale', () => {
  const program = scratchProgram(`const now = new Date();
    console.log([now, now.toLocaleDateString(), now.toLocaleTimeString('de'), (1234.5).toLocaleString()].join('|'));`);
  vi.stubEnv('TZ', 'America/Lima').stubEnv('LC_ALL', 'fr_FR.UTF-8');
  const { stdout } = runCommand(dirname(program), 'run', program, '--headless');
  vi.unstubAllEnvs();
  expect(stdout).toBe('Sat Jan 01 2000 00:00:00 GMT+0000|1/1/2000|00:00:00|1,234.5\n');
});

test('lag lengthens the pause that it follows', async () => {
  const program = scratchProgram(
    'for (let turn = 0; turn < 3; turn++) al.rest(10), console.log(performance.now());',
  );
  expect((await run(program, { input: 'wait 35\nlag 7' })).output).toBe('25\n42\n52\n');
});

test('an edit is seen by the next run', async () => {
  const program = scratchProgram('al.exit(1);');
  for (const status of [2, 3, 4]) {
    writeFileSync(program, `${PRELUDE}al.exit(${status});`);
    expect((await run(program)).status).toBe(status);
  }
});

test('nothing is heard after exit, whatever the program catches', async () => {
  const program = scratchProgram(
    `al.atexit(() => console.log('bye')); try { al.exit(2); } catch { console.log('caught'); al.rest(1); }`,
  );
  expect(await run(program)).toMatchObject({ status: 2, output: 'bye\n' });
});

test.for([
  ['\nnull.x;', /game\.ts:3:\d+: TypeError: Cannot read/],
  [
    'al.destroy_bitmap(al.create_bitmap(1, 1));\nal.clear_bitmap(null);',
    /game\.ts:3:\d+: clear_bitmap: the bitmap is null/,
  ],
  [`al.install_int(() => {\nthrow new Error('late'); }, 5); al.rest(9);`, /game\.ts:3:\d+: late$/],
  [`async function main() {\nthrow new Error('async'); } main();`, /game\.ts:3:\d+: async$/],
  ['al.get_filename(null);', /game\.ts:2:\d+: get_filename: TypeError: Cannot read/],
  ['al.get_palette(al.black_palette);', /game\.ts:2:\d+: get_palette: TypeError: Cannot assign to read only/],
  ['await 1;', /game\.ts:2:1: a program cannot await/],
  ['async function main() {\n  await 1; } main();', /game\.ts:3:3: a program cannot await/],
  [`throw 'text';`, /game\.ts: the program threw 'text'/],
  ['const = 1;', /game\.ts:2:7: Expected identifier/],
  [`import { font } from 'mode13h'; font = null;`, /game\.ts:2:\d+: .*assign to globals\.font/],
  [
    `import { blti } from 'mode13h'; blti();`,
    /game\.ts:2:\d+: No matching export in "mode13h" for import "blti"/,
  ],
  ['\nal.readkey();', /game\.ts:3:\d+: the program is still waiting/],
  ['\nwhile (!al.keypressed());', /game\.ts:3:\d+: the program is still waiting/],
] as const)('a failure names its line: %s', async ([code, message]) => {
  await expect(run(scratchProgram(code))).rejects.toThrow(message);
});

test('a program that never ends fails with its line, and holds up no other', async () => {
  const stuck = run(scratchProgram('let n = 0;\n\nwhile (n >= 0) n = (n + 1) % 9;'), { timeout: 500 });
  const failure = expect(stuck).rejects.toThrow(/game\.ts:4:\d+: the program used 0.5 s of processor time/);
  expect((await run(scratchProgram('al.exit(3);'))).status).toBe(3);
  await failure;
});

test('shots that cannot be taken are reported', async () => {
  const input = 'wait 17\nshot a\nwait 50\nshot b\nshot c';
  await expect(run(scratchProgram('al.rest(5);'), { input })).rejects.toThrow(
    'ended with status 0 before these shots: b, c',
  );
  await expect(run(scratchProgram('al.allegro_exit(); al.rest(99);'), { input })).rejects.toThrow(
    'shot b: the program is not in a graphics mode',
  );
});

test('package.json sets the size of the memory', async () => {
  const game = `${PRELUDE}al.create_bitmap(4000, 4000);`;
  const withMemory = (memory: unknown) =>
    run(
      join(
        scratchFolder({ 'game.ts': game, 'package.json': JSON.stringify({ mode13h: { memory } }) }),
        'game.ts',
      ),
    );
  await expect(withMemory(8)).rejects.toThrow('raise mode13h.memory in package.json from 8 MB');
  await expect(withMemory('big')).rejects.toThrow('mode13h.memory must be a whole number');
  expect((await withMemory(32)).status).toBe(0);
});
