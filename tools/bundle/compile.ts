// Runs esbuild over a program, its launcher and the library.

import { extname, resolve } from 'node:path';
import { type BuildFailure, type Message, type Plugin, build } from 'esbuild';
import type { Bundle, Recipe } from './bundle.ts';
import { libraryModule } from './library.ts';

/** The prefix of the modules that are made here. */
const GENERATED = 'mode13h-generated';

/**
 * The launcher's modules come out first, then a call of this name, then the program's. Turning that call
 * into the head of a function makes the program `main`, with none of the wrappers that a lazy import
 * would put around every module.
 */
const MAIN_STARTS = 'MODE13H_MAIN_STARTS';

const quote = (text: string): string => JSON.stringify(text);

/** Serves modules from memory, by name. */
function generatedModules(modules: Record<string, string>, resolveDir: string): Plugin {
  return {
    name: GENERATED,
    setup(plugin): void {
      plugin.onResolve({ filter: new RegExp(`^${GENERATED}:`) }, ({ path }) => ({
        path: path.slice(GENERATED.length + 1),
        namespace: GENERATED,
      }));
      plugin.onLoad({ filter: /./, namespace: GENERATED }, ({ path }) => ({
        contents: modules[path],
        resolveDir,
      }));
    },
  };
}

/** esbuild's messages for the mistakes that a port invites, and what to say in their place. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^Cannot assign to import "(\w+)"/, "$&; if it is one of Allegro's variables, assign to globals.$1"],
  [/ in "(mode13h-[^"]*|[^"]*index\.[jt]s)" for import/, ' in "mode13h" for import'],
];

function describe({ text, location }: Message): string {
  const cause = REWORDINGS.reduce((message, [pattern, words]) => message.replace(pattern, words), text);
  return location ? `${location.file}:${location.line}:${location.column + 1}: ${cause}` : cause;
}

/** The text of the module that is the program, the plugins that it needs, and files that esbuild will not see. */
async function prepare({
  sources,
  isC,
}: Recipe): Promise<{ module: string; plugins: Plugin[]; inputs: string[] }> {
  if (isC) {
    const { compileC } = await import('../c/program.ts');
    return { ...(await compileC({ ...sources, sources: sources.files })), plugins: [] };
  }
  const { waitingLoops } = await import('./waiting-loops.ts');
  const { narrowApi } = await import('./narrow-api.ts');
  const file = resolve(sources.files[0]);
  return { module: `import ${quote(file)};`, plugins: [waitingLoops(file), narrowApi], inputs: [] };
}

export async function compile(recipe: Recipe): Promise<Bundle> {
  const { launcher, memory, isConfigured, workingDirectory } = recipe;
  const program = await prepare(recipe);
  const startup = quote(libraryModule('runtime/config/startup'));
  const modules = {
    launch: `import { launch } from ${quote(launcher)}; ${MAIN_STARTS}(launch);`,
    configure: isConfigured ? `import { useConfiguration } from ${startup}; useConfiguration();` : '',
    program: program.module,
  };
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: Object.keys(modules)
        .map((name) => `import '${GENERATED}:${name}';`)
        .join('\n'),
    },
    plugins: [generatedModules(modules, workingDirectory), ...program.plugins],
    absWorkingDir: workingDirectory,
    alias: { mode13h: libraryModule('index') },
    define: {
      MODE13H_MEMORY_MB: String(memory),
      ...Object.fromEntries(recipe.unusedFormats.map((format) => [`WITHOUT_${format}`, 'true'])),
    },
    external: ['node:*'],
    bundle: true,
    format: 'cjs',
    // Only the bundler can see that a module's constants are constant.
    minifySyntax: recipe.minify,
    banner: { js: '(() => { "use strict";' },
    footer: { js: '}); })();' },
    charset: 'utf8',
    outfile: 'program.js',
    sourcemap: 'external',
    sourcesContent: false,
    metafile: true,
    write: false,
    logLevel: 'silent',
  }).catch((cause: BuildFailure) => {
    throw cause.errors ? new Error(cause.errors.map(describe).join('\n'), { cause }) : cause;
  });

  const output = (extension: string): string =>
    outputFiles.find(({ path }) => extname(path) === extension)!.text;
  const files = Object.keys(metafile.inputs).filter(
    (path) => path !== '<stdin>' && !path.startsWith(GENERATED),
  );
  const bundle = {
    code: output('.js').replace(new RegExp(`^${MAIN_STARTS}\\((\\w+)\\);$`, 'm'), '$1(() => {'),
    map: output('.map'),
    inputs: [...files.map((path) => resolve(workingDirectory, path)), ...program.inputs],
  };
  if (!recipe.minify) return bundle;
  const { minifyProgram } = await import('./minify.ts');
  return { ...bundle, code: await minifyProgram(bundle.code), map: '' };
}
