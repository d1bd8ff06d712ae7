import { attempt } from './failure.ts';
import type { Reader } from './reader.ts';
import { type Input, MemoryInput, type Output } from './streams.ts';

/** An open file, from `pack_fopen`, `pack_fopen_chunk` or `pack_fopen_vtable`. */
export class PACKFILE {
  /** @internal For error messages. */
  readonly name: string;
  /** @internal There while the file can be read. */
  input: Input | undefined;
  /** @internal There while the file can be written. */
  output: Output | undefined;
  /** @internal The file that this is a chunk of. */
  parent: PACKFILE | undefined;
  /** @internal Hands over what was written, and gives 0 or an error number. */
  finish: (() => number) | undefined;

  /** @internal */
  constructor(name: string, input?: Input, output?: Output) {
    this.name = name;
    this.input = input;
    this.output = output;
  }
}

export function packfileOver(name: string, reader: Reader): PACKFILE {
  return new PACKFILE(name, new MemoryInput(reader));
}

function misuse(f: PACKFILE, call: string): never {
  if (!(f instanceof PACKFILE)) throw new Error(`${call}: the file is ${String(f)}; check that it opened`);
  const state = f.input ? 'is open for reading' : f.output ? 'is open for writing' : 'was closed';
  throw new Error(`${call}: ${f.name} ${state}`);
}

/** Throws in the name of `call` unless the file is open. */
export function checkOpen(f: PACKFILE, call: string): void {
  if (!f?.input && !f?.output) misuse(f, call);
}

export function inputOf(f: PACKFILE, call: string): Input {
  return f?.input ?? misuse(f, call);
}

export function outputOf(f: PACKFILE, call: string): Output {
  return f?.output ?? misuse(f, call);
}

/** Runs a parser on an open file, for a `_pf` loader. It fails as `attempt` does. */
export function parsePackfile<Result>(
  call: string,
  f: PACKFILE,
  parse: (reader: Reader) => Result,
): Result | null {
  const { reader } = inputOf(f, call);
  return attempt(call, f.name, () => parse(reader));
}
