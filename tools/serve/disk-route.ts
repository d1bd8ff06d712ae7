import { join, posix } from 'node:path';
import { FolderDisk } from '../../hosts/headless/folder-disk.ts';
import { DiskError } from '../../runtime/core/disk.ts';
import { type Reply, type Route, refusal } from './http.ts';
import type { Watcher } from './watcher.ts';

const json = (value: unknown): Reply => ({ type: 'application/json', body: JSON.stringify(value ?? null) });

/** Serves a folder as a program's disk. The watcher hears what the program depends on, and what it changed. */
export function diskRoute(folder: string, isWritable: boolean, watcher: Watcher | undefined): Route {
  const disk = new FolderDisk(folder);

  function answer(call: string | null, path: string, bytes: Uint8Array): Reply {
    const real = join(folder, path);
    if (call === 'stat') {
      const info = disk.stat(path);
      if (!info) watcher?.track(real);
      return json(info);
    }
    if (call === 'list' || call === 'read') {
      watcher?.track(real);
      return call === 'list'
        ? json(disk.list(path))
        : { type: 'application/octet-stream', body: disk.read(path) };
    }
    if (call !== 'write' && call !== 'remove' && call !== 'makeFolder') return refusal(400, 'no such call');
    if (!isWritable) throw new DiskError('EACCES', path);
    disk[call](path, bytes);
    watcher?.accept(real);
    return json(null);
  }

  return (query, body) => {
    const path = posix.resolve('/', query.get('path') ?? '');
    try {
      return answer(query.get('call'), path, body);
    } catch (error) {
      if (!(error instanceof DiskError)) throw error;
      return {
        ...refusal(409, error.message.replace(`${path}: `, '')),
        headers: { 'Disk-Error': error.code },
      };
    }
  };
}
