// Bundles the parts of the browser host that hold no program.

import { build } from 'esbuild';
import { libraryModule } from '../bundle/library.ts';

/** Bundles a module of hosts/browser, named without its extension. */
export async function bundleScript(name: string, define: Record<string, string> = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [libraryModule(`hosts/browser/${name}`)],
    bundle: true,
    format: 'iife',
    minify: true,
    charset: 'utf8',
    write: false,
    define,
  });
  return outputFiles[0].text;
}

/** The script of one of the two pages, with the AudioWorklet's inside it. */
export async function bundlePage(page: 'served' | 'site'): Promise<string> {
  return bundleScript(`page/${page}`, { WORKLET_SOURCE: JSON.stringify(await bundleScript('worklet/main')) });
}
