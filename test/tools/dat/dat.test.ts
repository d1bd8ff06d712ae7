import { spawnSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  COLORCONV_NONE,
  type FONT,
  PALETTE,
  allegro_init,
  create_bitmap_ex,
  find_datafile_object,
  load_bitmap,
  load_datafile,
  load_font,
  load_midi,
  load_sample,
  set_color_conversion,
  textout_ex,
} from 'mode13h';
import { expect, test } from 'vitest';
import { FolderDisk } from '../../../hosts/headless/folder-disk.ts';
import { host } from '../../../runtime/core/host.ts';
import { Writer } from '../../../runtime/files/writer.ts';
import { readFixtures } from '../../runtime/formats/fixtures.ts';
import { runCommand } from '../../support/command.ts';
import { ROOT } from '../../support/folders.ts';
import { scratchFolder } from '../../support/scratch.ts';

const fixtures = readFixtures();

function dat(folder: string, ...args: string[]) {
  const { stdout, stderr } = runCommand(folder, 'dat', ...args);
  return stdout + stderr;
}

test('lists nested objects, under a password', () => {
  expect(dat(scratchFolder(fixtures), 'secret.dat', '--password', 'secret'))
    .toBe(`   0  FILE  NESTED              2 objects
   0  BMP   NESTED/PICTURE      9x5, 8 bits
   1  FILE  NESTED/DEEPER       1 object
   0  DATA  NESTED/DEEPER/TEXT  9 bytes
`);
});

test('takes the names of a stripped datafile from its header', () => {
  const inner = new Writer().i32be(1).text('DATA').zeros(8);
  const file = new Writer()
    .text('slh.ALL.')
    .i32be(2)
    .text('FILE')
    .i32be(inner.length)
    .i32be(inner.length)
    .append(inner.bytes)
    .text('DATA')
    .zeros(8);
  const header =
    '#define ART 0 /* FILE */\r\n#define ART_SHIP 0 /* DATA */\r\n#define ART_COUNT 1\r\n#define MAP 1 /* DATA */';
  const listing = dat(scratchFolder({ 'game.dat': file.bytes, 'GAME.H': header }), 'game.dat');
  expect(listing.match(/(?<=^.{12})\S+/gm)).toEqual(['ART', 'ART/SHIP', 'MAP']);
});

test('names the file and the cause of a failure', () => {
  const folder = scratchFolder({ ...fixtures, 'game.ts': 'mine' });
  expect(dat(folder, 'secret.dat')).toBe(
    'mode13h: secret.dat: it is not a packed file, or the password is wrong\n',
  );
  expect(dat(folder, 'every-type.dat', '--module', 'game.ts')).toContain(
    'game.ts was not written by mode13h dat',
  );
});

test('what is extracted loads as the object did', () => {
  const folder = scratchFolder(fixtures);
  dat(folder, 'every-type.dat', '--extract', 'out');
  Object.assign(host, { disk: new FolderDisk(folder) });
  allegro_init();
  set_color_conversion(COLORCONV_NONE);
  const objects = load_datafile('every-type.dat')!;
  const object = (name: string) => find_datafile_object(objects, name)!.dat;

  const pal = PALETTE();
  for (const name of ['BITMAP_3', 'BITMAP_5', 'NESTED/PICTURE'])
    expect(load_bitmap(`out/${name}.png`, pal)!.dat).toEqual(object(name).dat);
  expect(pal).toEqual(object('COLORS'));
  for (const name of ['MONO_SAMPLE', 'STEREO_SAMPLE'])
    expect(load_sample(`out/${name}.wav`)!.data).toEqual(object(name).data);
  expect(load_midi('out/SONG.mid')!.track[1].data).toEqual(object('SONG').track[2].data);
  expect(readFileSync(join(folder, 'out/8_PCX.bin'))).toEqual(fixtures['8.pcx']);

  function drawn(f: FONT) {
    const bmp = create_bitmap_ex(8, 80, 8);
    textout_ex(bmp, f, ' !"\u1021\u1022', 0, 0, 1, -1);
    return bmp.dat;
  }
  for (const name of ['MONO_FONT', 'COLOR_FONT']) {
    const [extracted, original] = [load_font(`out/${name}.txt`, null)!, object(name)];
    extracted.height = original.height;
    expect(drawn(extracted)).toEqual(drawn(original));
  }
});

test('the module gives each object its index and type', () => {
  const folder = scratchFolder({
    ...fixtures,
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({
      extends: `${ROOT}/tsconfig.json`,
      compilerOptions: { paths: { mode13h: [`${ROOT}/index.ts`] } },
      include: ['*.ts', `${ROOT}/runtime/core/*.d.ts`],
    }),
    'game.ts': `import { load_datafile } from 'mode13h';
      import { type Datafile, NESTED, NESTED_PICTURE, SONG } from './data.ts';
      const data = load_datafile('every-type.dat') as Datafile;
      export const right: number = data[NESTED].dat[NESTED_PICTURE].dat.w;
      export const wrong = data[SONG].dat.w;`,
  });
  dat(folder, 'every-type.dat', '--module', 'data.ts');
  const { stdout } = spawnSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(stdout.trim()).toMatch(
    /^game\.ts\(5,\d+\): error TS\d+: Property 'w' does not exist on type 'MIDI'\.$/,
  );
});

const AWKWARD_NAMES = [
  '../up',
  '/etc/x',
  '..',
  'C:\\x',
  'a\nb\x1b[2J',
  'x = 1; throw 1; //',
  '*/',
  'class',
  'al',
  'NUL',
  'same',
  'SAME',
  'same',
  'same_2',
  '1st',
  'año',
  '',
];

function awkwardDatafile(): Uint8Array {
  const file = new Writer().text('slh.ALL.').i32be(AWKWARD_NAMES.length);
  for (const name of AWKWARD_NAMES)
    file.text('propNAME').i32be(Buffer.byteLength(name)).text(name).text('*/\n;').i32be(1).i32be(1).u8(0);
  return file.bytes;
}

test('any name gives a file of its own inside the folder, a constant of its own, and one line', async () => {
  const folder = scratchFolder({ 'a.dat': awkwardDatafile() });
  dat(folder, 'a.dat', '--extract', 'out/deep', '--module', 'a.mts');
  const written = globSync('**/*.bin', { cwd: folder });
  expect(new Set(written.map((path) => path.toLowerCase())).size).toBe(AWKWARD_NAMES.length);
  for (const path of written) expect(path).toMatch(/^out\/deep\/[\p{L}\w]+\.bin$/u);
  const indexes = Object.values<number>(await import(join(folder, 'a.mts')));
  expect(indexes.sort((a, b) => a - b)).toEqual([...AWKWARD_NAMES.keys()]);
  expect(
    dat(folder, 'a.dat')
      .trimEnd()
      .split(/\p{Cc}/u),
  ).toHaveLength(AWKWARD_NAMES.length);
});

test('a symbolic link does not lead extraction out of the folder', () => {
  const folder = scratchFolder(fixtures);
  mkdirSync(join(folder, 'out'));
  writeFileSync(join(folder, 'precious'), 'kept');
  symlinkSync('../precious', join(folder, 'out/COLORS.png'));
  expect(dat(folder, 'every-type.dat', '--extract', 'out')).toContain('it leads outside');
  expect(readFileSync(join(folder, 'precious'), 'utf8')).toBe('kept');
});
