import { type FSWatcher, watch } from 'node:fs';
import { basename } from 'node:path';
import type { ServerNews } from '../../hosts/browser/protocol.ts';
import { type Bundle, type Sources, bundleProgram } from '../bundle/bundle.ts';
import { isLibraryFile, libraryModule } from '../bundle/library.ts';
import { readProject } from '../bundle/project.ts';
import { isPrivateFolder } from '../site/asset-rule.ts';
import { Watcher } from './watcher.ts';

export function bundleForServing(sources: Sources): Promise<Bundle> {
  return bundleProgram({ sources, launcher: libraryModule('hosts/browser/worker/served') });
}

const built = (): ServerNews => ({ kind: 'built', build: crypto.randomUUID() });

/** Keeps a program's bundle up to date with its files. */
export class Builder {
  bundle: Bundle;
  news: ServerNews = built();
  readonly watcher: Watcher = new Watcher(() => this.#rebuildSoon());
  readonly #sources: Sources;
  readonly #onNews: (news: ServerNews) => void;
  /** What mends a broken build may be a file that no build has used yet. */
  #wideWatch: FSWatcher | undefined;
  #lastBuild = Promise.resolve();
  #isBuildQueued = false;

  constructor(sources: Sources, bundle: Bundle, onNews: (news: ServerNews) => void) {
    this.#sources = sources;
    this.bundle = bundle;
    this.#onNews = onNews;
  }

  watch(): void {
    const { path } = readProject(this.#sources.files[0]);
    for (const file of this.bundle.inputs) if (!isLibraryFile(file)) this.watcher.track(file);
    if (path) this.watcher.track(path);
  }

  #rebuildSoon(): void {
    if (this.#isBuildQueued) return;
    this.#isBuildQueued = true;
    this.#lastBuild = this.#lastBuild.then(() => this.#rebuild());
  }

  async #rebuild(): Promise<void> {
    this.#isBuildQueued = false;
    try {
      this.bundle = await bundleForServing(this.#sources);
      this.#wideWatch?.close();
      this.#wideWatch = undefined;
      this.watch();
      this.#onNews((this.news = built()));
    } catch (error) {
      const { message } = error as Error;
      const ignore = (path: string): boolean => isPrivateFolder(basename(path));
      this.#wideWatch ??= watch('.', { recursive: true, ignore }, () => this.#rebuildSoon()).on(
        'error',
        () => {},
      );
      if (this.news.kind === 'broken' && this.news.message === message) return;
      this.#onNews((this.news = { kind: 'broken', message }));
    }
  }
}
