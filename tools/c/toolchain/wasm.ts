// Reads what a linked module's function pointers point at, which JavaScript cannot ask the engine.

const SECTION = { type: 1, import: 2, function: 3, element: 9 };
const FUNCTION_IMPORT = 0;
const LETTERS: Record<number, string> = { 0x7f: 'i', 0x7e: 'j', 0x7d: 'f', 0x7c: 'd' };

export interface ModuleFunction {
  /** The letter of the result's type and then of each parameter's, as in `signatureId`. */
  readonly signature: string;
  /** Only an import has a module and a name. */
  readonly module?: string;
  readonly name?: string;
}

export interface ModuleOutline {
  /** The pages of memory up to the end of its data and stack. */
  readonly pages: number;
  readonly imports: readonly ModuleFunction[];
  /** The function of each pointer from 1 up. */
  readonly table: readonly ModuleFunction[];
}

class Reader {
  readonly bytes: Uint8Array;
  at = 8;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  number(): number {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = this.bytes[this.at++];
      value |= (byte & 0x7f) << shift;
    }
    return value;
  }

  list<T>(item: () => T): T[] {
    return Array.from({ length: this.number() }, item);
  }

  text(): string {
    return String.fromCharCode(...this.list(() => this.bytes[this.at++]));
  }

  signature(): string {
    this.at++;
    const [parameters, results] = [0, 1].map(() => this.list(() => LETTERS[this.number()] ?? 'd').join(''));
    return (results || 'v') + parameters;
  }
}

/** Reads a module as wasm-ld writes it: it imports one memory and fills its table with one segment. */
export function readModule(wasm: Uint8Array): ModuleOutline {
  const reader = new Reader(wasm);
  let pages = 0;
  let types: string[] = [];
  let imports: ModuleFunction[] = [];
  let functions: ModuleFunction[] = [];
  let table: ModuleFunction[] = [];

  function readImport(): ModuleFunction[] {
    const [module, name] = [reader.text(), reader.text()];
    if (reader.number() === FUNCTION_IMPORT) return [{ module, name, signature: types[reader.number()] }];
    const hasMaximum = reader.number();
    pages = reader.number();
    if (hasMaximum) reader.number();
    return [];
  }

  while (reader.at < wasm.length) {
    const id = reader.number();
    const end = reader.number() + reader.at;
    if (id === SECTION.type) types = reader.list(() => reader.signature());
    if (id === SECTION.import) imports = reader.list(readImport).flat();
    if (id === SECTION.function) {
      functions = [...imports, ...reader.list(() => ({ signature: types[reader.number()] }))];
    }
    if (id === SECTION.element) {
      // Past the count of segments, the segment's kind, and its offset: `i32.const 1 end`.
      reader.at += 5;
      table = reader.list(() => functions[reader.number()]);
    }
    reader.at = end;
  }
  return { pages, imports, table };
}
