import { globSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { pageHtml } from '../../../hosts/browser/page/html.ts';
import { findAssets, listedAssets } from '../../../tools/site/assets.ts';
import measureSizes from '../../bench/measurements/site-size.ts';
import { runCommand } from '../../support/command.ts';
import { writeFiles } from '../../support/folders.ts';
import { scratchFolder } from '../../support/scratch.ts';

const filesOf = (paths: string) => Object.fromEntries(paths.split(/\s+/).map((path) => [path, 'x']));

describe('the default assets', () => {
  const source = 'load("STORY.TXT"); load(`room${n}.json`); load("wave%02d.csv"); load("maps/" + name);';
  const packed =
    'allegro.cfg assets/a.json key.bmp maps/deep/b.bin room12.json secret-level.map sfx/Jump.WAV story.txt wave03.csv';
  const leftOut = 'README.md data/best.sav history.txt notes/todo.txt';
  const hidden = `.env .git/a.dat assets/.hidden.bmp assets/id_rsa assets/deploy.pem assets/secrets.json assets/main.ts
    data/credentials.json data/port.c node_modules/a/b.png test/a.bmp golden/title.png game.test.ts package.json site.zip`;

  test('are game formats, asset folders and what the program names', () => {
    const folder = scratchFolder(filesOf(`${packed} ${leftOut} ${hidden}`));
    const assets = findAssets(folder, source, new Set());
    expect([...assets.packed.keys()].join(' ')).toBe(packed);
    expect(assets.leftOut.join(' ')).toBe(leftOut);
  });

  test('take no key in disguise, and follow no link to what is private or outside', () => {
    const folder = scratchFolder({
      'outside.bmp': 'x',
      'game/.env': 'x',
      'game/real.bmp': 'x',
      'game/data/a.txt': '-----BEGIN PRIVATE KEY-----',
    });
    const links = {
      'out.bmp': '../outside.bmp',
      'env.dat': '.env',
      'ok.bmp': 'real.bmp',
      'gone.bmp': 'none',
      'data/loop': '..',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, 'game', name));
    expect([...findAssets(join(folder, 'game'), '', new Set()).packed.keys()]).toEqual([
      'ok.bmp',
      'real.bmp',
    ]);
  });
});

describe('mode13h.assets', () => {
  test('takes files, folders and globs, less exclusions', () => {
    const folder = scratchFolder(
      filesOf('a.pcx b.wav [1].txt art/c.png art/.d art/raw/e.xcf node_modules/f.pcx'),
    );
    const { packed } = listedAssets(folder, ['**/*.pcx', '.\\art\\', '!art/raw', '[1].txt']);
    expect([...packed.keys()]).toEqual(['[1].txt', 'a.pcx', 'art/c.png']);
  });

  test('refuses a pattern that matches nothing or leaves the folder', () => {
    const folder = scratchFolder();
    expect(() => listedAssets(folder, ['*.pxc'])).toThrow('"*.pxc" matches no file');
    expect(() => listedAssets(folder, ['a/../../*'])).toThrow('outside');
  });
});

describe('mode13h build', () => {
  test('replaces its own files, keeps all others, and zips only the site', () => {
    const folder = scratchFolder({
      'game.ts': '',
      'a.bmp': 'one',
      ...filesOf('out/CNAME out/cover.png out/program-0123456789ab.js'),
    });
    const build = () => runCommand(folder, 'build', 'game.ts', '--out', 'out/', '--zip');
    const { stdout } = build();
    expect(stdout).toMatch(/a\.bmp +3 B/);
    expect(stdout).not.toContain('cover.png');
    writeFiles(folder, { 'a.bmp': 'two' });
    expect(build().status).toBe(0);
    const zipped = Object.keys(unzipSync(readFileSync(join(folder, 'out.zip'))));
    expect(zipped).toHaveLength(4);
    expect(readdirSync(join(folder, 'out')).sort()).toEqual(
      [...zipped, 'CNAME', 'cover.png', 'program-0123456789ab.js'].sort(),
    );
  });

  test('leaves out the decoders of image formats that the game does not have', () => {
    const folder = scratchFolder({
      'game.ts': "import { argv, load_bitmap } from 'mode13h'; load_bitmap(argv[1], null);",
    });
    function decoders(): string[] {
      expect(runCommand(folder, 'build', 'game.ts', '--out', 'out').status).toBe(0);
      const program = readFileSync(globSync(join(folder, 'out/program-*'))[0], 'utf8');
      return ['load_bmp', 'load_png', 'load_tga'].filter((name) => program.includes(name));
    }
    expect(decoders()).toEqual([]);
    writeFiles(folder, filesOf('a.PNG b.tga'));
    expect(decoders()).toEqual(['load_png', 'load_tga']);
  });

  test('keeps small games within their size targets', () => {
    expect(measureSizes().filter(({ value, atMost }) => value > atMost!)).toEqual([]);
  });

  test.for(['out/index.html', 'out.zip'])("refuses to overwrite somebody else's %s", (name) => {
    const folder = scratchFolder({ 'game.ts': '', [name]: 'mine' });
    const { status, stderr } = runCommand(folder, 'build', 'game.ts', '--out', 'out', '--zip');
    expect(status).not.toBe(0);
    expect(stderr).toContain(`${name} was not written by mode13h build`);
    expect(readFileSync(join(folder, name), 'utf8')).toBe('mine');
  });

  test("a game's name and files stay text in its page", () => {
    const name = '</title></script><!--<img>';
    expect(pageHtml(name, { name }, '')).not.toMatch(/<img|<!--/);
  });
});
