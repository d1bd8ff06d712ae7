// Finds the system's clang and runs it, as many at a time as there are cores.

import { execFile } from 'node:child_process';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';

const INSTALL_COMMAND = 'apt-get install clang-19 lld-19 wasi-libc libclang-rt-19-dev-wasm32';
const OLDEST_VERSION = 19;
const NEWEST_VERSION = 30;

/** What clang says when the linker, the C library or the compiler's own library is not installed. */
const MISSING_PART =
  /Executable "wasm-ld.*exist|posix_spawn failed|cannot open (crt1|\S*libclang_rt)|unable to find library -lc\b|'(errno|stdio)\.h' file not found/;

/** A program that does not compile or link. The message is all that the user needs. */
export class CompileError extends Error {}

function findClang(): string {
  const versions = Array.from({ length: NEWEST_VERSION - OLDEST_VERSION }, (_, i) => OLDEST_VERSION + i);
  const names = [...versions.map((version) => `clang-${version}`), 'clang', 'clang.exe'];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = process.env.MODE13H_CLANG
    ? [process.env.MODE13H_CLANG]
    : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = candidates.find((candidate) => existsSync(candidate));
  if (path) return path;
  throw new CompileError(
    `C programs need clang ${OLDEST_VERSION} or later, which was not found. On Debian or Ubuntu:\n` +
      `  ${INSTALL_COMMAND}\nElsewhere, install wasi-sdk and set MODE13H_CLANG to its bin/clang.`,
  );
}

/** Changes whenever another clang would run. */
export function clangIdentity(): string {
  const path = realpathSync(findClang());
  return `${path} ${statSync(path).mtimeMs}`;
}

let freeCores = availableParallelism();
const waiting: (() => void)[] = [];

async function onFreeCore<T>(job: () => Promise<T>): Promise<T> {
  if (freeCores-- <= 0) await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await job();
  } finally {
    freeCores++;
    waiting.shift()?.();
  }
}

/** Runs clang for WebAssembly and gives its warnings. If it fails, its errors are the message. */
export function clang(args: readonly string[]): Promise<string> {
  const path = findClang();
  return onFreeCore(() => {
    const { promise, resolve, reject } = Promise.withResolvers<string>();
    execFile(path, ['--target=wasm32-wasi', ...args], { maxBuffer: Infinity }, (error, _, messages) => {
      if (!error) return resolve(messages);
      const advice = MISSING_PART.test(messages)
        ? `Part of the toolchain is missing: ${INSTALL_COMMAND}`
        : '';
      reject(new CompileError((messages + advice).trimEnd() || error.message));
    });
    return promise;
  });
}
