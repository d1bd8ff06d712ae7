// Makes the files of a static site from a program and the working directory.

import { readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { pageHtml } from '../../hosts/browser/page/html.ts';
import type { SiteSettings } from '../../hosts/browser/protocol.ts';
import { type Bundle, type Sources, bundleProgram } from '../bundle/bundle.ts';
import { isLibraryFile, libraryModule } from '../bundle/library.ts';
import { readProject } from '../bundle/project.ts';
import { type Assets, findAssets, listedAssets } from './assets.ts';
import { PAGE, SERVICE_BANNER, SERVICE_WORKER, type Site, hashedName } from './output.ts';
import { bundlePage, bundleScript } from './scripts.ts';
import { gameName, listSetting } from './settings.ts';

export interface BuiltSite {
  readonly site: Site;
  readonly assets: Assets;
  /** The name that its saves are kept under. */
  readonly name: string;
}

function ownSource({ inputs }: Bundle): string {
  const own = inputs.filter((path) => !isLibraryFile(path) && !path.split(sep).includes('node_modules'));
  return own.map((path) => readFileSync(path, 'utf8')).join('\n');
}

/** The formats that no file and no source names. A program that saves images might load any back. */
function unusedImageFormats(text: string): string[] {
  if (text.includes('save_bitmap')) return [];
  return ['BMP', 'LBM', 'PCX', 'PNG', 'TGA'].filter(
    (format) => !new RegExp(`[."']${format}\\b`, 'i').test(text),
  );
}

/** `out` is the full path that the site will go to, where no assets are looked for. */
export async function buildSite(sources: Sources, out: string): Promise<BuiltSite> {
  const launcher = libraryModule('hosts/browser/worker/site');
  const project = readProject(sources.files[0]);
  const [draft, page, service] = await Promise.all([
    bundleProgram({ sources, launcher }),
    bundlePage('site', project),
    bundleScript('service-worker'),
  ]);
  const source = ownSource(draft);
  const patterns = listSetting(project, 'assets', '["data", "*.pcx"]');
  const folder = process.cwd();
  const assets = patterns
    ? listedAssets(folder, patterns)
    : findAssets(folder, source, new Set([...draft.inputs, out]));
  // The assets depend on the source, and what the program needs of the library depends on the assets.
  const diskNames = [...assets.packed.keys()];
  const unusedFormats = unusedImageFormats([source, ...diskNames].join('\n'));
  const bundle = await bundleProgram({ sources, launcher, minify: true, diskNames, unusedFormats });

  const site = new Map<string, Buffer>([[SERVICE_WORKER, Buffer.from(SERVICE_BANNER + service)]]);
  function add(stem: string, extension: string, contents: Buffer): { url: string; size: number } {
    const url = hashedName(stem, extension, contents);
    site.set(url, contents);
    return { url, size: contents.length };
  }
  const settings: SiteSettings = {
    name: gameName(project, sources.files[0]),
    service: SERVICE_WORKER,
    program: add('program', 'js', Buffer.from(bundle.code)).url,
    // Hosts compress only the types that they know, and some would unpack a file called .gz.
    pack:
      assets.packed.size > 0
        ? add('assets', 'bin', gzipSync(Buffer.concat([...assets.packed.values()])))
        : undefined,
    files: Array.from(assets.packed, ([path, { length }]) => [path, length]),
  };
  site.set(PAGE, Buffer.from(pageHtml(settings.name, settings, page)));
  return { site, assets, name: settings.name };
}
