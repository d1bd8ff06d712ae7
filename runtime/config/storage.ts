// Reading and saving configuration files on the program's disk.

import { parseFile } from '../files/container.ts';
import { saveFile } from '../files/save.ts';
import { FA_ALL } from '../files/find.ts';
import { file_exists } from '../files/status.ts';
import { Writer } from '../files/writer.ts';
import { ConfigDocument } from './document.ts';

const NEWLINE = /* @__PURE__ */ Uint8Array.of(10);

/** A missing file reads as an empty one. So does one that cannot be read, but that is never saved over. */
export function loadDocument(path: string, call: string): ConfigDocument {
  if (!file_exists(path, FA_ALL)) return new ConfigDocument(undefined, path);
  return (
    parseFile(call, path, (reader) => new ConfigDocument(reader.copy(reader.left), path)) ??
    new ConfigDocument()
  );
}

/** Saves a document that has changed and has a file. If the disk refuses, the next flush tries again. */
export function flush(document: ConfigDocument | undefined): void {
  if (!document?.path || !document.isChanged) return;
  const writer = new Writer();
  for (const line of document.encodeLines()) writer.append(line).append(NEWLINE);
  document.isChanged = !saveFile('flush_config_file', document.path, () => writer.bytes);
}
