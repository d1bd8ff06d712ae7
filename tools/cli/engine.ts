/**
 * V8 starts WebAssembly in a quick, slow form, and switches to an optimised one only at a function's next
 * call. A C program's `main` is never called again, so for C every function is optimised from the start.
 */
export const V8_FLAG_FOR_C = '--no-liftoff';

/** Starts this command again with that flag, since setting it in a running process can crash V8. */
export function restartForC(): void {
  const { execArgv, execPath, argv, platform } = process;
  if (execArgv.includes(V8_FLAG_FOR_C) || platform === 'win32') return;
  process.execve!(execPath, [execPath, V8_FLAG_FOR_C, ...execArgv, ...argv.slice(1)], process.env);
}
