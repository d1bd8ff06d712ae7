// Finds out which names each function and loop of a module reads and writes. A module's top-level
// variables and all properties go by their bare names, which is how one module's facts meet another's.

import {
  type DoWhileStatement,
  type ForStatement,
  type Node,
  type WhileStatement,
  parseSync,
  visitorKeys,
} from 'oxc-parser';

/** What a piece of code reads and writes, apart from its own variables. */
export interface Uses {
  readonly reads: Set<string>;
  readonly writes: Set<string>;
}

export interface Loop {
  readonly node: WhileStatement | DoWhileStatement | ForStatement;
  readonly test: Uses;
  /** The parts that run on every turn: the test, the update and the plain statements of the body. */
  readonly everyTurn: Uses[];
  readonly whole: Uses;
}

export interface ModuleFacts {
  readonly imports: string[];
  readonly functions: { readonly name: string; readonly uses: Uses; readonly hasParameters: boolean }[];
  /** Values given away: each argument of a call under the callee's name, and each one assigned to a property. */
  readonly handovers: { readonly to: string; readonly uses: Uses }[];
  readonly loops: Loop[];
  /** Where each `await` starts. */
  readonly awaits: number[];
  /** The names that each mention of a variable, or of an export of a namespace, is read under. */
  readonly mentions: Map<Node, string[]>;
}

/** An import is also read under its name with this in front, which tells `key` from `dialog.key`. */
export const IMPORTED = 'import:';

const MUTATORS = new Set([
  'push',
  'pop',
  'shift',
  'unshift',
  'splice',
  'add',
  'set',
  'delete',
  'clear',
  'fill',
]);

export function childrenOf(node: Node): Node[] {
  const fields = node as unknown as Record<string, Node | (Node | null)[] | null>;
  return (visitorKeys[node.type] ?? []).flatMap((key) => fields[key] ?? []).filter((child) => child !== null);
}

export function isFunction(node: Node | null | undefined): node is Node & { params: Node[] } {
  return !!node && /^(ArrowFunctionExpression|FunctionExpression|FunctionDeclaration)$/.test(node.type);
}

function boundNames(node: Node): string[] {
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'VariableDeclarator') return boundNames(node.id);
  if (node.type === 'AssignmentPattern') return boundNames(node.left);
  if (node.type === 'Property') return boundNames(node.value);
  return /Pattern|RestElement|VariableDeclaration/.test(node.type)
    ? childrenOf(node).flatMap(boundNames)
    : [];
}

/** The variables that a function, block or `for` declares. */
function declaredNames(node: Node): string[] {
  if (isFunction(node)) return node.params.flatMap(boundNames);
  if (!/^(BlockStatement|For\w*Statement|SwitchCase)$/.test(node.type)) return [];
  return childrenOf(node)
    .filter(({ type }) => type === 'VariableDeclaration')
    .flatMap(boundNames);
}

class Scanner {
  readonly facts: ModuleFacts = {
    imports: [],
    functions: [],
    handovers: [],
    loops: [],
    awaits: [],
    mentions: new Map(),
  };
  readonly #path: string;
  /** The exported name behind each import. */
  readonly #imported = new Map<string, string>();
  readonly #scopes: { readonly start: number; readonly names: string[] }[] = [];
  /** The pieces of code that the scan is inside, each with the number of scopes outside it. */
  readonly #open: { readonly uses: Uses; readonly depth: number }[] = [];

  constructor(path: string) {
    this.#path = path;
  }

  visit(node: Node): void {
    const names = declaredNames(node);
    if (names.length > 0) this.#scopes.push({ start: node.start, names });
    this.#visitParts(node);
    if (names.length > 0) this.#scopes.pop();
  }

  #visitParts(node: Node): unknown {
    switch (node.type) {
      case 'ImportDeclaration':
        for (const each of node.specifiers) {
          const exported = each.type === 'ImportSpecifier' ? each.imported : each.local;
          this.#imported.set(each.local.name, 'name' in exported ? exported.name : exported.value);
        }
        return this.facts.imports.push(node.source.value);
      case 'ExportAllDeclaration':
      case 'ExportNamedDeclaration':
        if (node.source) return this.facts.imports.push(node.source.value);
        break;
      case 'Identifier':
        this.#noteMention(node, this.#imported.has(node.name));
        return this.#noteTarget('reads', node);
      case 'MemberExpression':
        if (!node.computed && node.object.type === 'Identifier' && this.#imported.has(node.object.name)) {
          this.#noteMention(node, true);
        }
        this.visit(node.object);
        return node.computed ? this.visit(node.property) : this.#noteTarget('reads', node);
      case 'AwaitExpression':
        this.facts.awaits.push(node.start);
        break;
      case 'UpdateExpression':
        this.#noteTarget('writes', node.argument);
        break;
      case 'AssignmentExpression':
        this.#noteTarget('writes', node.left);
        if (node.operator !== '=') this.visit(node.left);
        return this.facts.handovers.push({
          to: this.#nameOf(node.left),
          uses: this.#define(node.left, node.right),
        });
      case 'CallExpression':
        return this.#visitCall(node.callee, node.arguments);
      case 'VariableDeclarator':
        if (node.id.type === 'ObjectPattern') {
          for (const each of node.id.properties) if ('key' in each) this.#noteProperty(each.key);
        }
        return node.init && this.#define(node.id, node.init);
      case 'Property':
      case 'PropertyDefinition':
      case 'MethodDefinition':
        return (
          node.value &&
          this.#define(node.key, node.value, node.key.type === 'Identifier' ? node.key.name : '')
        );
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'ForStatement':
        return this.#visitLoop(node);
      default:
    }
    return this.#visitChildren(node);
  }

  #visitChildren(node: Node): void {
    for (const child of childrenOf(node)) {
      if (child.type === 'FunctionDeclaration' && child.id) this.#define(child.id, child);
      else this.visit(child);
    }
  }

  #visitCall(callee: Node, args: Node[]): void {
    const to = this.#nameOf(callee);
    if (callee.type === 'MemberExpression' && MUTATORS.has(to)) this.#noteTarget('writes', callee.object);
    this.visit(callee);
    for (const argument of args) this.facts.handovers.push({ to, uses: this.#usesOf(argument) });
  }

  #visitLoop(node: Loop['node']): void {
    if (node.type === 'ForStatement' && node.init) this.visit(node.init);
    const { body } = node;
    const everyTurn: Uses[] = [];
    const whole = this.#collect(() => {
      everyTurn.push(this.#usesOf(node.test));
      if (node.type === 'ForStatement') everyTurn.push(this.#usesOf(node.update));
      this.#scopes.push({ start: body.start, names: declaredNames(body) });
      for (const statement of body.type === 'BlockStatement' ? body.body : [body]) {
        const uses = this.#usesOf(statement);
        if (/^(ExpressionStatement|VariableDeclaration)$/.test(statement.type)) everyTurn.push(uses);
      }
      this.#scopes.pop();
    });
    this.facts.loops.push({ node, test: everyTurn[0], everyTurn, whole });
  }

  /** Visits a value that is given a name, and remembers it if it is a function. */
  #define(target: Node, value: Node, name = this.#nameOf(target)): Uses {
    const uses = this.#usesOf(value);
    if (isFunction(value)) this.facts.functions.push({ name, uses, hasParameters: value.params.length > 0 });
    return uses;
  }

  #usesOf(node: Node | null): Uses {
    return this.#collect(() => node && this.visit(node));
  }

  #collect(visit: () => unknown): Uses {
    const uses = { reads: new Set<string>(), writes: new Set<string>() };
    this.#open.push({ uses, depth: this.#scopes.length });
    visit();
    this.#open.pop();
    return uses;
  }

  /** The variable or property that an expression ends in. An element goes by its array. */
  #endOf(node: Node): { name: string; scope: number } {
    if (node.type === 'MemberExpression') {
      return node.computed ? this.#endOf(node.object) : { name: node.property.name, scope: -1 };
    }
    if ('expression' in node && typeof node.expression === 'object') return this.#endOf(node.expression);
    if (node.type !== 'Identifier') return { name: '', scope: -1 };
    const scope = this.#scopes.findLastIndex(({ names }) => names.includes(node.name));
    const local = `${node.name}@${this.#path}:${this.#scopes[scope]?.start}`;
    return { name: scope >= 0 ? local : (this.#imported.get(node.name) ?? node.name), scope };
  }

  #nameOf(node: Node): string {
    return this.#endOf(node).name;
  }

  #noteMention(node: Node, isImport: boolean): void {
    const name = this.#nameOf(node);
    this.facts.mentions.set(node, isImport ? [name, IMPORTED + name] : [name]);
    if (isImport) this.#note('reads', IMPORTED + name);
  }

  #noteProperty(key: Node): void {
    if (key.type === 'Identifier') this.#note('reads', key.name);
  }

  #noteTarget(use: keyof Uses, node: Node): void {
    if (node.type === 'Property') return this.#noteTarget(use, node.value);
    if (node.type.endsWith('Pattern')) return childrenOf(node).forEach((part) => this.#noteTarget(use, part));
    const { name, scope } = this.#endOf(node);
    this.#note(use, name, scope);
  }

  #note(use: keyof Uses, name: string, scope = -1): void {
    for (const { uses, depth } of this.#open) if (name && scope < depth) uses[use].add(name);
  }
}

/** A module that does not parse has no facts: the bundler reports the error. */
export function scanModule(path: string, text: string): ModuleFacts {
  const scanner = new Scanner(path);
  const { program, errors } = parseSync(path, text);
  // Imports hold for the whole module, wherever they stand.
  const importsFirst = program.body.toSorted(
    (a, b) => Number(b.type === 'ImportDeclaration') - Number(a.type === 'ImportDeclaration'),
  );
  if (errors.length === 0) scanner.visit({ ...program, body: importsFirst });
  return scanner.facts;
}
