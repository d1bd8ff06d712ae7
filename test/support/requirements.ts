// What some tests need beyond Node. Without it they skip and say why; in CI they fail instead.

import { spawnSync } from 'node:child_process';
import { describe, test } from 'vitest';

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  return names
    .map((name) => spawnSync('which', [name], { encoding: 'utf8' }).stdout?.trim())
    .find((path) => path);
}

const TOOLS = {
  allegro: {
    packages: 'liballegro4-dev libpng-dev pkg-config cmake dpkg-dev',
    isPresent: () => spawnSync('pkg-config', ['--exists', 'allegro', 'libpng']).status === 0,
  },
  chromium: { packages: 'chromium', isPresent: () => findProgram('chromium', 'chromium-browser') },
  clang: {
    packages: 'clang-19 lld-19 wasi-libc libclang-rt-19-dev-wasm32',
    isPresent: () => findProgram('clang-19', 'clang'),
  },
};

/** A `describe` block for tests that need these tools. */
export function describeWith(tools: (keyof typeof TOOLS)[], name: string, body: () => void): void {
  const missing = tools.filter((tool) => !TOOLS[tool].isPresent());
  if (missing.length === 0) return void describe(name, body);
  const packages = missing.map((tool) => TOOLS[tool].packages).join(' ');
  const reason = `needs ${missing.join(' and ')}: apt-get install ${packages}`;
  test(name, ({ skip }) => {
    if (process.env.CI) throw new Error(reason);
    console.warn(`Skipped "${name}", which ${reason}`);
    skip(reason);
  });
}
