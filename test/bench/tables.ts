// The results as Markdown tables, which serve the terminal and docs/benchmarks.md alike.

import type { Case, Figure } from './types.ts';

/** A case with its nanoseconds a turn in each column, native first. */
export interface Result extends Case {
  times: number[];
}

const format = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const ratio = ({ times }: Result, column: number): number => times[0] / times[column];
const showRatio = (value: number): string => `${value.toFixed(2)}x`;

function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

function table(heading: string[], rows: string[][]): string {
  const widths = heading.map((title, at) => Math.max(3, title.length, ...rows.map((row) => row[at].length)));
  const line = (cells: string[]) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`;
  return [heading, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

function timeCells(result: Result): string[] {
  return result.times.flatMap((ns, column) =>
    column === 0 ? format(ns) : [format(ns), showRatio(ratio(result, column))],
  );
}

export function progressLine(result: Result): string {
  const cells = timeCells(result).map((cell) => (cell.endsWith('x') ? cell : `${cell} ns`).padStart(13));
  return `${result.name.padEnd(52)}${cells.join('')}  ${result.note ?? ''}`.trimEnd();
}

export function summaryTable(titles: string[], results: Result[]): string {
  const groups = [...Map.groupBy(results, ({ family }) => family), ['geometric mean', results] as const];
  const rows = groups.map(([family, members]) => [
    family,
    String(members.length),
    ...titles.slice(1).flatMap((_, at) => {
      const ratios = members.map((member) => ratio(member, at + 1));
      return [geometricMean(ratios), Math.min(...ratios)].map(showRatio);
    }),
  ]);
  return table(['family', 'cases', ...titles.slice(1).flatMap((title) => [title, 'lowest'])], rows);
}

export function caseTable(titles: string[], results: Result[]): string {
  const times = titles.flatMap((title, column) =>
    column === 0 ? `${title}, ns` : [`${title}, ns`, 'speed'],
  );
  const rows = results.map((result) => [result.name, ...timeCells(result), result.note ?? '']);
  return table(['case', ...times, 'note'], rows);
}

export function figureTable(figures: Figure[]): string {
  const rows = figures.map(({ name, value, unit, atMost, atLeast }) => {
    const target = [atLeast && `at least ${atLeast}`, atMost && `at most ${atMost}`]
      .filter(Boolean)
      .join(', ');
    const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
    return [name, `${format(value)} ${unit}`, isMet ? target : `${target}: missed`];
  });
  return table(['measurement', 'result', 'target'], rows);
}
