// The package as its users get it: packed, installed in an empty folder, and used by its documented names.

import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { decodePng, encodePng } from '../../tools/runner/png.ts';
import { launchChromium } from '../support/browser.ts';
import { startRun } from '../support/command.ts';
import { ROOT, disposableFolder, writeFiles } from '../support/folders.ts';
import { describeWith } from '../support/requirements.ts';
import { seeText } from '../support/screen-text.ts';
import { hostFolder } from '../support/static-host.ts';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const scratch = disposableFolder().path;
const app = join(scratch, 'app');

function shell(cwd: string, command: string, env: Record<string, string> = {}) {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(CI$|VITEST|npm_(?!config_(registry|cache)))/.test(name),
  );
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    shell: true,
    encoding: 'utf8',
    env: { ...Object.fromEntries(own), NO_COLOR: '1', ...env },
  });
  return { status, text: stdout + stderr };
}

function succeed(cwd: string, command: string, env?: Record<string, string>): string {
  const { status, text } = shell(cwd, command, env);
  expect(status, text).toBe(0);
  return text;
}

/** The block of a page that starts with a comment naming the file. */
function example(page: string, name: string): string {
  return readFileSync(join(ROOT, page), 'utf8')
    .split('```')
    .find((block) => block.startsWith(`ts\n// ${name}\n`))!
    .slice(3);
}

beforeAll(() => {
  mkdirSync(app);
  const tarball = execSync(`npm pack --ignore-scripts --silent --pack-destination "${scratch}"`, {
    cwd: ROOT,
    encoding: 'utf8',
  }).trim();
  writeFiles(app, { 'package.json': '{ "type": "module" }', 'hello.ts': example('README.md', 'hello.ts') });
  succeed(app, `${INSTALL} ../${tarball} vitest @types/node`);
});
afterAll(() => rmSync(scratch, { recursive: true }));

/** Takes one step off one channel of one pixel. */
function spoil(path: string) {
  const shot = decodePng(readFileSync(path));
  shot.rgba[(7 * shot.w + 5) * 4] ^= 1;
  writeFileSync(path, encodePng(shot));
}

test.for([
  {
    name: 'hello.test.ts',
    command: 'npx vitest run hello.test.ts',
    update: 'npx vitest run hello.test.ts -u',
  },
  {
    name: 'hello.node.ts',
    command: 'node --test hello.node.ts',
    update: 'node --test --test-update-snapshots hello.node.ts',
  },
])("the guide's $name follows snapshot habits, and finds one wrong step", ({ name, command, update }) => {
  const golden = join(app, 'golden/question.png');
  rmSync(golden, { force: true });
  writeFiles(app, { [name]: example('docs/testing.md', name) });
  expect(shell(app, command, { CI: 'true' }).text).toContain('is missing, and none is written in CI');
  expect(existsSync(golden)).toBe(false);
  succeed(app, command);
  succeed(app, command, { CI: 'true' });

  spoil(golden);
  const { status, text } = shell(app, command);
  expect(status).toBe(1);
  expect(text).toContain('1 pixel differs of 64000, within (5, 7)-(5, 7)');
  expect(text).toContain('expected #010000, got #000000');
  expect(existsSync(/diff: +(\S+)/.exec(text)![1])).toBe(true);
  succeed(app, update);
  succeed(app, command, { CI: 'true' });
});

test('the examples type-check against the shipped declarations', () => {
  writeFiles(app, { 'hello.test.ts': example('docs/testing.md', 'hello.test.ts') });
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  succeed(
    app,
    `node "${tsc}" --noEmit --strict --module nodenext --target esnext --types node hello.ts hello.test.ts`,
  );
});

test('plain Node imports a headless machine, whose bitmaps can be held against goldens', () => {
  writeFiles(app, {
    'plain.js': `import * as al from 'mode13h'; import { assertGolden } from 'mode13h/testing';
      al.allegro_init(); al.set_gfx_mode(0, 320, 200, 0, 0); const bmp = al.create_bitmap(2, 1); al.putpixel(bmp, 1, 0, 4); assertGolden(bmp, 'bitmap.png'); al.allegro_message('done');`,
  });
  expect(succeed(app, 'node plain.js')).toBe('done');
  expect([...decodePng(readFileSync(join(app, 'bitmap.png'))).rgba]).toEqual([0, 0, 0, 255, 170, 0, 0, 255]);
});

test('a new game installs, passes its test and builds, and is never written over', () => {
  const game = join(scratch, 'My Game');
  succeed(app, 'npx mode13h new "../My Game"');
  succeed(game, `${INSTALL} && npm test && npm run build`, { CI: 'true' });
  expect(JSON.parse(readFileSync(join(game, 'package.json'), 'utf8')).name).toMatch(/^my-game-\w{8}$/);
  expect(readdirSync(join(game, 'site'))).toContain('index.html');

  writeFileSync(join(game, 'game.ts'), 'mine');
  rmSync(join(game, 'README.md'));
  expect(shell(app, 'npx mode13h new "../My Game"').text).toMatch(
    /already has game\.ts.*nothing was written/,
  );
  expect([readFileSync(join(game, 'game.ts'), 'utf8'), existsSync(join(game, 'README.md'))]).toEqual([
    'mine',
    false,
  ]);
});

describeWith(['chromium'], 'in Chromium', () => {
  test("it runs the README's program", async () => {
    await using run = await startRun(app, 'hello.ts');
    await using browser = await launchChromium();
    const page = await browser.newPage();
    await page.goto(run.url);
    await seeText(page, 'Really quit?');
  });

  test("a new game's site keeps its high score, top-level and in a cross-site iframe", async () => {
    succeed(app, 'npx mode13h new stars');
    succeed(join(app, 'stars'), 'node ../node_modules/.bin/mode13h build game.ts --out site');
    using host = await hostFolder(app);
    await using browser = await launchChromium();
    for (const isFramed of [false, true]) {
      const page = await browser.newPage();
      const game = isFramed ? page.frameLocator('iframe') : page;
      await page.goto((isFramed ? host.framedUrl : host.url)('stars/site/'));
      // The first star falls straight into the basket.
      await seeText(game, 'Score 1');
      await game.locator('canvas').click();
      await page.keyboard.press('Escape');
      await seeText(game, 'You caught 1.');
      await page.reload();
      await seeText(game, 'Score 0', 'Best 1');
      await page.close();
    }
  });
});

test('it installs from a git URL', { timeout: 300_000 }, () => {
  const [repository, user] = [join(scratch, 'repository'), join(scratch, 'user')];
  const files = execSync('git ls-files --cached --others --exclude-standard -- ":!test" ":!docs"', {
    cwd: ROOT,
    encoding: 'utf8',
  });
  for (const file of files.trim().split('\n'))
    if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  succeed(
    repository,
    'git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm copy',
  );
  writeFiles(user, {
    'package.json': '{}',
    'hello.ts': example('README.md', 'hello.ts'),
    'play.txt': 'wait 100\nshot asked\nkey Y',
  });
  succeed(
    user,
    `${INSTALL} "git+file://${repository}" && npx mode13h run hello.ts --headless --input play.txt`,
  );
  expect(decodePng(readFileSync(join(user, 'asked.png'))).w).toBe(320);
});
