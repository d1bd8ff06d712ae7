// node test/bench/main.ts [FILTER] [--with COLUMN]... [--check] [--write]

import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus, machine } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { disposableFolder } from '../support/folders.ts';
import { checkOutputs, race } from './race.ts';
import { type Result, caseTable, figureTable, progressLine, summaryTable } from './tables.ts';
import type { Area, Column, Figure, Measurement } from './types.ts';

const PAGE = join(import.meta.dirname, '../../docs/benchmarks.md');

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    with: { type: 'string', multiple: true, default: [] },
    check: { type: 'boolean' },
    write: { type: 'boolean' },
  },
});
const filter = new RegExp(positionals[0] ?? '', 'i');
const filesIn = (folder: string): string[] => globSync(join(import.meta.dirname, folder, '*.ts')).sort();
const load = async <Export>(file: string): Promise<Export> => (await import(file)).default;

function fail(name: string, error: unknown): void {
  console.error(`FAILED ${name}: ${(error as Error).message}`);
  process.exitCode = 1;
}

async function* runArea(file: string, columns: Column[]): AsyncGenerator<Result> {
  const area = await load<Area>(file);
  const chosen = [...area.cases.entries()].filter(([, { family, name }]) =>
    filter.test(`${basename(file, '.ts')} ${family} ${name}`),
  );
  if (chosen.length === 0) return;
  using scratch = disposableFolder();
  const starters = await Array.fromAsync(columns, (column) => column.build(file, area, scratch.path));
  for (const [index, chosenCase] of chosen) {
    await using open = new AsyncDisposableStack();
    try {
      const trials = await Array.fromAsync(starters, async (start) =>
        open.adopt(await start(index), (trial) => trial.close?.()),
      );
      await checkOutputs(trials);
      if (!options.check) yield { ...chosenCase, times: await race(trials) };
    } catch (error) {
      fail(chosenCase.name, error);
    }
  }
}

async function runAreas(columns: Column[]): Promise<Result[]> {
  const results: Result[] = [];
  for (const file of filesIn('areas')) {
    for await (const result of runArea(file, columns)) {
      console.log(progressLine(result));
      results.push(result);
    }
  }
  for (const column of columns) await column.close?.();
  return results;
}

async function runMeasurements(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const file of filesIn('measurements').filter((path) => filter.test(basename(path, '.ts')))) {
    try {
      figures.push(...(await (await load<Measurement>(file))()));
    } catch (error) {
      fail(basename(file), error);
    }
  }
  return figures;
}

/** Replaces what stands between each pair of `<!-- NAME -->` and `<!-- end -->`. */
function rewritePage(sections: Record<string, string>): void {
  const page = readFileSync(PAGE, 'utf8').replaceAll(
    /<!-- (\w+) -->.*?<!-- end -->/gs,
    (_, name: string) => `<!-- ${name} -->\n\n${sections[name]}\n\n<!-- end -->`,
  );
  writeFileSync(PAGE, page);
}

const names = ['native', 'node', ...options.with];
const columns = await Array.fromAsync(names, (name) => load<Column>(`./columns/${name}.ts`));
const titles = columns.map(({ title }) => title);
if (!options.check) console.log(`Time a turn, and speed against native: ${titles.join(', ')}\n`);
const results = await runAreas(columns);
const figures = options.check ? [] : await runMeasurements();
if (results.length > 0) console.log(`\n${summaryTable(titles, results)}`);
if (figures.length > 0) console.log(`\n${figureTable(figures)}`);
if (options.write && !process.exitCode) {
  const processor = `${cpus().length} cores of ${cpus()[0].model} (${machine()})`;
  rewritePage({
    machine: `Measured on ${processor} with Node ${process.versions.node}.`,
    summary: summaryTable(titles, results),
    figures: figureTable(figures),
    cases: caseTable(titles, results),
  });
}
