// Bundles the parts of the browser host that hold no program.

import { build } from 'esbuild';
import { libraryModule } from '../bundle/library.ts';
import { minifyScript } from '../bundle/minify.ts';
import type { Project } from '../bundle/project.ts';
import { padButtons } from './settings.ts';

/** Bundles a module of hosts/browser, named without its extension. */
export async function bundleScript(name: string, define: Record<string, string> = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [libraryModule(`hosts/browser/${name}`)],
    bundle: true,
    format: 'iife',
    charset: 'utf8',
    write: false,
    define,
  });
  return minifyScript(outputFiles[0].text);
}

/** The script of one of the two pages, with the AudioWorklet's inside it. */
export async function bundlePage(page: 'served' | 'site', project: Project): Promise<string> {
  return bundleScript(`page/${page}`, {
    PAD_BUTTONS: JSON.stringify(padButtons(project)) ?? 'undefined',
    WORKLET_SOURCE: JSON.stringify(await bundleScript('worklet/main')),
  });
}
