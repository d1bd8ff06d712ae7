// Reads what a module exports, with each declaration and its doc comment, from the source.

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Declaration, type ExportNamedDeclaration, type Node, parseSync } from 'oxc-parser';

export const ROOT: string = join(import.meta.dirname, '../..');

/** One thing that is declared, under the name that it is declared with. */
export interface Declared {
  readonly name: string;
  /** Its path from the root of the project. */
  readonly file: string;
  /** A struct has two parts, its type and its constructor. */
  readonly docs: string[];
  readonly signatures: string[];
  /** The source of a constant's value, if it is a literal. */
  literal?: string;
}

/** Declarations by their exported names. */
export type Exports = ReadonlyMap<string, Declared>;

const nameOf = (node: { name: string } | { value: string }): string =>
  'name' in node ? node.name : node.value;

class Module {
  readonly exports = new Map<string, Declared>();
  readonly #file: string;
  readonly #source: string;
  /** The text of each doc comment, by where the code after it starts. */
  readonly #docs = new Map<number, string>();

  constructor(file: string, read: (file: string) => Exports) {
    this.#file = file;
    this.#source = readFileSync(join(ROOT, file), 'utf8');
    const { program, comments } = parseSync(file, this.#source);
    for (const { value, end } of comments.filter((comment) => comment.value.startsWith('*'))) {
      this.#docs.set(
        end + this.#source.slice(end).search(/\S/),
        value
          .slice(1)
          .replaceAll(/\n\s*\*? ?/g, ' ')
          .trim(),
      );
    }
    for (const node of program.body) {
      const from =
        'source' in node && node.source ? () => read(join(dirname(file), node.source!.value)) : undefined;
      if (node.type === 'ExportAllDeclaration')
        for (const [name, declared] of from!()) this.exports.set(name, declared);
      if (node.type === 'ExportNamedDeclaration') this.#add(node, from?.() ?? this.exports);
    }
  }

  #add({ declaration, specifiers, start }: ExportNamedDeclaration, source: Exports): void {
    for (const { local, exported } of specifiers) {
      const declared = source.get(nameOf(local));
      if (declared) this.exports.set(nameOf(exported), declared);
    }
    if (!declaration) return;
    const isVariable = declaration.type === 'VariableDeclaration';
    const variable = isVariable ? declaration.declarations[0] : undefined;
    const name = nameOf((variable ?? (declaration as { id: unknown })).id as { name: string });
    const declared = this.exports.getOrInsert(name, { name, file: this.#file, docs: [], signatures: [] });
    const doc = this.#docs.get(start);
    if (doc) declared.docs.push(doc);
    if (
      isVariable &&
      variable?.init &&
      declaration.kind === 'const' &&
      /^(Literal|UnaryExpression)$/.test(variable.init.type)
    ) {
      declared.literal = this.#text(variable.init);
    }
    // The signature of an overloaded function's body is not public.
    const isOverloaded = declared.signatures.some((signature) => signature.startsWith('function'));
    if (declaration.type !== 'FunctionDeclaration' || !isOverloaded)
      declared.signatures.push(this.#signature(declaration));
  }

  #text({ start, end }: { start: number; end: number }): string {
    return this.#source.slice(start, end);
  }

  /** A declaration without its implementation. */
  #signature(node: Declaration): string {
    const upTo = (part: { start: number }): string => this.#text({ start: node.start, end: part.start });
    switch (node.type) {
      case 'FunctionDeclaration':
        return `${upTo(node.body!).trim()};`;
      case 'VariableDeclaration': {
        const { id, init } = node.declarations[0];
        return `${node.kind} ${this.#text(id)}${init && !id.typeAnnotation ? ` = ${this.#text(init)}` : ''};`;
      }
      case 'ClassDeclaration':
      case 'TSInterfaceDeclaration':
        return [`${upTo(node.body)}{`, ...node.body.body.flatMap((member) => this.#member(member)), '}'].join(
          '\n',
        );
      default:
        return this.#text(node);
    }
  }

  /** The lines of a field or method, unless it is private, internal or a setter. */
  #member(node: Node): string[] {
    const doc = this.#docs.get(node.start);
    const body = 'value' in node && (node.value as Node | null);
    const end = !body
      ? node.end
      : body.type === 'FunctionExpression'
        ? (body.body?.start ?? node.end)
        : body.start;
    const text = this.#text({ start: node.start, end })
      .replace(/^declare /, '')
      .replace(/[\s=;]*$/, ';');
    if (doc?.startsWith('@internal') || /^((readonly |get )?#|set )/.test(text)) return [];
    return doc ? [`  /** ${doc} */`, `  ${text}`] : [`  ${text}`];
  }
}

/** The public API. */
export function readExports(): Exports {
  const modules = new Map<string, Exports>();
  const read = (file: string): Exports =>
    modules.getOrInsertComputed(file, () => new Module(file, read).exports);
  return read('index.ts');
}
