// How an area declares its calls.

import * as allegro from '../../index.ts';
import type { Scene } from './scene.ts';
import { report } from './support.ts';

/** A kind of argument. It travels to both sides as a few numbers. In its C, `$` is its variable. */
export interface Argument<Value = unknown> {
  pick: (scene: Scene) => number[];
  /** C that declares `$`, reading each of the numbers with `next()`. */
  declare: string;
  make: (numbers: number[]) => Value;
  /** How to write it in a report, if not as its numbers. */
  show?: (numbers: number[]) => string;
  /** Reports what the call left in it. */
  after?: { c: string; ts(value: Value): void };
}

export interface Call {
  name: string;
  arguments: Record<string, Argument>;
  c: string;
  ts: (values: Record<string, unknown>) => void;
}

export interface Area {
  /** The depths that a scene may have. By default, all five. */
  depths?: readonly number[];
  /** C that the calls share, such as callbacks. */
  header?: string;
  /** Made in order at the start of each scene, to reset what the last one left. */
  start?: Call[];
  /** Calls that change how later ones behave. They are mixed in whatever the filter is. */
  state?: Call[];
  calls: Call[];
}

type Values<Arguments> = {
  [Name in keyof Arguments]: Arguments[Name] extends Argument<infer Value> ? Value : never;
};

/** C statements and their TypeScript twin. Both see the arguments by name, and may `report` values. */
export function snippet<Arguments extends Record<string, Argument>>(
  name: string,
  parameters: Arguments,
  c: string,
  ts: (values: Values<Arguments>) => void,
): Call {
  return { name, arguments: parameters, c, ts: ts as Call['ts'] };
}

/** A call of a public function or macro. Its result, if it has one, is compared too. */
export function call(name: keyof typeof allegro, ...list: Argument[]): Call {
  const parameters = Object.fromEntries(list.map((argument, index) => [`a${index}`, argument]));
  const target = Reflect.get(allegro, name) as (...values: unknown[]) => unknown;
  const c = `report_result(${name}(${Object.keys(parameters).join(', ')}));`;
  return snippet(name, parameters, c, (values) => report(target(...Object.values(values))));
}
