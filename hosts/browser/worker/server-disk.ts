import {
  type Disk,
  DiskError,
  type FileInfo,
  type FolderEntry,
  isDiskErrorCode,
} from '../../../runtime/core/disk.ts';

const decode = (bytes: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(bytes));

/** The development server's folder, reached by synchronous requests. */
export function serverDisk(url: string): Disk {
  function ask(call: keyof Disk, path: string, body?: Uint8Array): Uint8Array {
    const request = new XMLHttpRequest();
    request.open('POST', `${url}?${new URLSearchParams({ call, path })}`, false);
    request.responseType = 'arraybuffer';
    try {
      request.send(body?.slice());
    } catch {
      throw new DiskError('EIO', path, '"mode13h run" has stopped');
    }
    const answer = new Uint8Array(request.response as ArrayBuffer);
    if (request.status === 200) return answer;
    const code = request.getResponseHeader('Disk-Error');
    throw new DiskError(isDiskErrorCode(code) ? code : 'EIO', path, new TextDecoder().decode(answer));
  }

  return {
    stat: (path) => (decode(ask('stat', path)) as FileInfo | null) ?? undefined,
    list: (path) => decode(ask('list', path)) as FolderEntry[],
    read: (path) => ask('read', path),
    write: (path, bytes) => void ask('write', path, bytes),
    remove: (path) => void ask('remove', path),
    makeFolder: (path) => void ask('makeFolder', path),
  };
}
