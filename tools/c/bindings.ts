// Generates the module that runs a linked program. It imports only what the program does, and gives
// each function a wrapper of its own, which the engine can then inline the conversions into.

import { VARIABLE_GROUPS } from '../../gui/globals.ts';
import { conversionOf, isPlain } from './api/conversions.ts';
import { API } from './api/index.ts';
import type { Signature, Value } from './api/parse.ts';
import type { Export } from './exports.ts';
import { ADAPTER_PREFIX, REPLACEMENT_PREFIX } from './glue/abi.ts';
import * as layouts from './glue/layouts.ts';
import type { Layout } from './glue/struct.ts';
import type { Linked } from './toolchain/link.ts';
import { type ModuleFunction, readModule } from './toolchain/wasm.ts';

const STOCK_PROC = /^(d|_gui)_\w+_proc$/;

export interface Exports {
  /** Allegro's functions and variables: the core's, except where the glue has to adapt one. */
  readonly library: ReadonlyMap<string, Export>;
  /** The glue's conversions, and the rest of it. */
  readonly glue: ReadonlyMap<string, Export>;
}

/** The names that the module's code uses, and the statements that bring them in. */
class Scope {
  readonly #exports: Exports;
  readonly #modules: string[] = [];
  readonly #callbackTypes = new Map<string, string>();

  constructor(exports: Exports) {
    this.#exports = exports;
  }

  library(name: string): string {
    return this.#refer(this.#exports.library.get(name)!);
  }

  glue(name: string): string {
    return this.#refer(this.#exports.glue.get(name)!);
  }

  conversion(value: Value): string {
    const name = isPlain(value) ? 'int' : conversionOf(value);
    if (name) return this.glue(name);
    if (!this.#callbackTypes.has(value.type)) {
      const signature = API.callbacks.get(value.type)!;
      const { result, parameters } = signature;
      const types = `${this.conversion(result)}, [${parameters.map((each) => this.conversion(each)).join(', ')}]`;
      this.#callbackTypes.set(
        value.type,
        `${this.glue('callback')}(${types}, ${this.#callIntoC(signature)})`,
      );
    }
    return value.type;
  }

  get statements(): string[] {
    return [
      ...this.#modules.map((path, index) => `import * as m${index} from ${JSON.stringify(path)};`),
      ...Array.from(this.#callbackTypes, ([name, definition]) => `const ${name} = ${definition};`),
    ];
  }

  /** What turns a C function into a callback for the core: `intoC`, written out for one signature. */
  #callIntoC({ result, parameters }: Signature): string {
    const types = parameters.map((each) => this.conversion(each));
    const list = (item: (index: number) => string): string => types.map((_, index) => item(index)).join(', ');
    const words = types.map((type, index) => `const w${index} = ${type}.to(a${index});`);
    const returns = types.map((type, index) => `${type}.takeBack?.(a${index}, w${index});`);
    const call = `${this.conversion(result)}.from(target(${list((index) => `w${index}`)}) | 0)`;
    return `(target) => (${list((index) => `a${index}`)}) => {
  ${words.join(' ')}
  const result = ${call};
  ${returns.join(' ')}
  return result;
}`;
  }

  #refer({ path, name }: Export): string {
    if (!this.#modules.includes(path)) this.#modules.push(path);
    return `m${this.#modules.indexOf(path)}.${name}`;
  }
}

/** The function that C calls as `name`. A `printf` gets its finished text, as the argument of a `%s`. */
function bindFunction(scope: Scope, name: string, isResultWide = false): string {
  const { result, parameters } = API.functions.get(name)!;
  const target = scope.library(name);
  const words = parameters.map((_, index) => `a${index}`);
  const isPrintf = /^(\.\.\.|va_list)$/.test(parameters.at(-1)?.type ?? '');
  if (!isResultWide && [result, ...parameters].every(isPlain)) return target;

  const args = (isPrintf ? parameters.slice(0, -2) : parameters).map((value, index) =>
    isPlain(value) ? words[index] : `${scope.conversion(value)}.from(${words[index]})`,
  );
  if (isPrintf) args.push("'%s'", `${scope.glue('formatVarargs')}('${name}', ${words.slice(-2).join(', ')})`);
  const call = `${target}(${args.join(', ')})`;
  const converted = isPlain(result) ? call : `${scope.conversion(result)}.to(${call})`;
  return `(${words.join(', ')}) => ${isResultWide ? `BigInt(${converted})` : converted}`;
}

function bindImport(scope: Scope, { name = '', signature }: ModuleFunction): string {
  if (name.startsWith(ADAPTER_PREFIX)) return `${name}: ${scope.glue('adapter')}('${signature}')`;
  return `${name}: ${bindFunction(scope, name.replace(REPLACEMENT_PREFIX, ''), signature.startsWith('j'))}`;
}

function bindVariable(scope: Scope, name: string): string {
  const place = `${scope.glue('addressOfVariable')}('${name}'), ${scope.conversion(API.variables.get(name)!)}`;
  return VARIABLE_GROUPS.some((group) => name in group)
    ? `${scope.glue('shareVariable')}(${place}, '${name}');`
    : `${scope.glue('shareConstant')}(${place}, ${scope.library(name)});`;
}

/** A field that the program uses, given as `STRUCT.index`, and the function that it is if in a vtable. */
function bindField(scope: Scope, use: string): string[] {
  const [struct, index] = use.split('.');
  const layout = (layouts as Record<string, unknown>)[struct] as Layout | undefined;
  if (!layout) return [];
  const field = Object.keys(layout.at)[Number(index)];
  const method = layouts.METHODS[struct]?.[field];
  return [`'${struct}.${field}': ${method ? bindFunction(scope, method) : null}`];
}

export function generateModule({ wasm, variables, fields }: Linked, exports: Exports): string {
  const scope = new Scope(exports);
  const { imports, table, pages } = readModule(wasm);
  const bindings = imports.filter(({ module }) => module === 'env').map((each) => bindImport(scope, each));
  const stockProcs = table.flatMap(({ name = '' }, index) =>
    STOCK_PROC.test(name) ? [`${scope.glue('dialogProc')}.pair(${index + 1}, ${scope.library(name)});`] : [],
  );
  const sharing = [
    `${scope.glue('useFields')}({ ${fields.flatMap((use) => bindField(scope, use)).join(', ')} });`,
    ...stockProcs,
    ...variables.map((name) => bindVariable(scope, name)),
  ];
  const follows =
    fields.some((use) => use.startsWith('PACKFILE.')) ||
    variables.some((name) => API.variables.get(name)!.mark === 'followed');
  const program = `${scope.glue('start')}({
  pages: ${pages},
  signatures: ${JSON.stringify(table.map(({ signature }) => signature))},
  imports: ${follows ? scope.glue('followingVariables') : ''}({
    ${bindings.join(',\n    ')}
  }),
  share() {
    ${sharing.join('\n    ')}
  },
  wasm: '${wasm.toBase64()}',
});`;
  return [...scope.statements, program, ''].join('\n');
}
