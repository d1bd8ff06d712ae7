// Plays an area's random calls on the reference and on mode13h, and explains the first difference.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { BITMAP, allegro_init } from '../../hosts/headless/index.ts';
import { COLOR_DEPTHS } from '../../runtime/bitmap/depth.ts';
import { runReference } from '../reference/reference.ts';
import { disposableFolder } from '../support/folders.ts';
import type { Area, Call } from './calls.ts';
import { HOUSEKEEPING, Scene, type Step } from './scene.ts';
import { collectReports } from './support.ts';

export interface Plan {
  count: number;
  seed: number;
  /** The calls of the area to choose from. */
  calls: Call[];
}

const CALLS_PER_SCENE = 40;
const STATE_CHANCE = 0.25;
const DIFFERENCES_SHOWN = 8;
const LIFTED_TIME_LIMIT = 'wait 2000000000';

function generate(
  { depths = COLOR_DEPTHS, start = [], state = [] }: Area,
  { count, seed, calls }: Plan,
): Step[] {
  const steps: Step[] = [];
  for (let made = 0; made < count;) {
    const scene = new Scene(Math.imul(seed, 0x9e3779b1) + made, depths);
    for (const call of start) scene.add(call);
    for (const end = Math.min(count, made + CALLS_PER_SCENE); made < end; made++) {
      if (state.length > 0 && scene.chance(STATE_CHANCE)) scene.add(scene.choose(state));
      scene.add(scene.choose(calls));
    }
    steps.push(...scene.steps);
  }
  return steps;
}

/** A C program that reads steps as data, so that it is compiled once for all seeds. */
function interpreter(header: string, calls: Call[]): string {
  const cases = calls.map((call, index) => {
    const named = Object.entries(call.arguments);
    const before = named.map(([name, { declare }]) => declare.replaceAll('$', name));
    const after = named.map(([name, argument]) => argument.after?.c.replaceAll('$', name));
    return `case ${index}: {\n${[...before, `{ ${call.c} }`, ...after].join('\n')}\nbreak; }`;
  });
  const support = readFileSync(join(import.meta.dirname, 'support.h'), 'utf8');
  return `${support}\n${header}\nstatic void perform(int call) { switch (call) {\n${cases.join('\n')}\n} }\n`;
}

const parseNumber = (word: string): number => Number(word.replace('inf', 'Infinity'));

/** What each step reports on the reference. There are fewer lines than steps if it crashes. */
function playOnReference(area: Area, steps: Step[], detailedStep = -1): string[] {
  const calls = [Object.values(HOUSEKEEPING), area.start ?? [], area.state ?? [], area.calls].flat();
  const script = steps.flatMap(({ call, numbers }) => [calls.indexOf(call), ...numbers.flat()]);
  using disk = disposableFolder();
  const program = join(disk.path, 'interpreter.c');
  writeFileSync(program, interpreter(area.header ?? '', calls));
  writeFileSync(join(disk.path, 'script'), Float64Array.from(script));
  const { output } = runReference(program, {
    disk: disk.path,
    input: LIFTED_TIME_LIMIT,
    args: [String(detailedStep)],
  });
  return output.split('\n').slice(0, -1);
}

const parseLine = (line: string): number[] => line.split(' ').slice(0, -1).map(parseNumber);

function play({ call, numbers }: Step, inDetail = false): number[] {
  const named = Object.entries(call.arguments);
  const values = Object.fromEntries(named.map(([name, { make }], index) => [name, make(numbers[index])]));
  return collectReports(() => {
    call.ts(values);
    for (const [name, { after }] of named) after?.ts(values[name]);
  }, inDetail);
}

function showStep({ call, numbers }: Step): string {
  const shown = Object.entries(call.arguments).map(([name, { show }], index) => {
    const value = show?.(numbers[index]) ?? numbers[index].join(', ');
    return /^a\d+$/.test(name) ? value : `${name}: ${value}`;
  });
  return `${call.name}(${shown.join(', ')})`;
}

function lastScene(steps: Step[]): Step[] {
  return steps.slice(steps.findLastIndex(({ call }) => call === HOUSEKEEPING.begin));
}

/** Plays the last scene again on both sides, with every pixel of its last step reported. */
function showDifferences(area: Area, steps: Step[]): string {
  const expected = parseLine(playOnReference(area, steps, steps.length - 1).at(-1)!);
  for (const step of lastScene(steps).slice(0, -1)) play(step);
  const actual = play(steps.at(-1)!, true);
  const show = (value?: number) => (value! > 255 && value! % 1 === 0 ? `0x${value!.toString(16)}` : value);
  const places = Array.from({ length: Math.max(expected.length, actual.length) }, (_, at) => at).filter(
    (at) => !Object.is(expected[at], actual[at]),
  );
  const lines = places
    .slice(0, DIFFERENCES_SHOWN)
    .map(
      (at) =>
        `  ${describePlace(steps.at(-1)!, at, actual.length)}: Allegro ${show(expected[at])}, mode13h ${show(actual[at])}`,
    );
  return [`${places.length} of ${expected.length} values differ:`, ...lines].join('\n');
}

/** Names a reported value. Those of the arguments come last, so they are counted from the end. */
function describePlace({ call, numbers }: Step, at: number, total: number): string {
  let end = total;
  for (const [index, { make, after, show }] of [...Object.values(call.arguments).entries()].reverse()) {
    const value = make(numbers[index]);
    const start = end - collectReports(() => after?.ts(value), true).length;
    if (at >= start && at < end) {
      const name = `argument ${index + 1}, ${show?.(numbers[index])}`;
      if (!(value instanceof BITMAP)) return `${name}, value ${at - start}`;
      const { root, x_ofs, y_ofs } = value;
      return `${name} at (${((at - start) % root.w) - x_ofs}, ${Math.floor((at - start) / root.w) - y_ofs})`;
    }
    end = start;
  }
  return `result ${at}`;
}

/** An account of the first call on which the two sides differ, if there is one. */
export function findDifference(area: Area, plan: Plan): string | undefined {
  const steps = generate(area, plan);
  const lines = playOnReference(area, steps);
  allegro_init();
  for (const [index, step] of steps.entries()) {
    const leadUp = () =>
      lastScene(steps.slice(0, index + 1))
        .map((past) => `  ${showStep(past)}\n`)
        .join('');
    if (index === lines.length) return `${leadUp()}Allegro crashed, so keep such arguments from it`;
    try {
      if (isDeepStrictEqual(play(step), parseLine(lines[index]))) continue;
    } catch (error) {
      return `${leadUp()}mode13h threw ${(error as Error).stack}`;
    }
    return leadUp() + showDifferences(area, steps.slice(0, index + 1));
  }
  return undefined;
}
