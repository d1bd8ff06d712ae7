// A site's saves: what its program has written, kept in IndexedDB under the game's name.

import type { LayerEntry } from '../../../runtime/core/layered-disk.ts';
import { notify } from './notices.ts';

const STORE = 'files';

export interface Saves {
  /** What earlier visits left, by path. */
  readonly restored: ReadonlyMap<string, LayerEntry>;
  keep(path: string, entry: LayerEntry): void;
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function warn(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = isFull ? "this browser's storage is full" : 'this browser refuses the game its storage';
  notify('saves', `Could not save: ${cause}. Your progress will be lost when you leave this page.`);
}

function keepIn(database: IDBDatabase, path: string, entry: LayerEntry): void {
  try {
    const transaction = database.transaction(STORE, 'readwrite');
    transaction.onabort = () => warn(transaction.error);
    transaction.objectStore(STORE).put(entry, path);
    // Closing the tab would abort a transaction that was left to commit by itself.
    transaction.commit();
  } catch (error) {
    warn(error);
  }
}

/** Opens a game's saves. Without storage the game still runs, and the player is told when it saves. */
export async function openSaves(name: string): Promise<Saves> {
  try {
    const request = indexedDB.open(`mode13h:${name}`);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const database = await resultOf(request);
    const store = database.transaction(STORE).objectStore(STORE);
    const [paths, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    return {
      restored: new Map(paths.map((path, i) => [path as string, values[i] as LayerEntry])),
      keep: (path, entry) => keepIn(database, path, entry),
    };
  } catch (error) {
    return { restored: new Map(), keep: () => warn(error) };
  }
}
