// Choosing where settings come from.

import { FALSE, TRUE } from '../core/types.ts';
import type { Hook } from './configuration.ts';
import { ConfigDocument } from './document.ts';
import { changeSource, configuration } from './startup.ts';
import { loadDocument } from './storage.ts';

function documentOf(data: string | Uint8Array, length: number): ConfigDocument {
  const part = data.slice(0, Math.max(0, length));
  return new ConfigDocument(typeof part === 'string' ? new TextEncoder().encode(part) : part);
}

/** Makes a file the current configuration, and saves the last one. A missing file starts empty. */
export function set_config_file(filename: string): void {
  changeSource((config) => config.replaceCurrent(() => loadDocument(filename, 'set_config_file')));
}

/** Makes some text, or its UTF-8 bytes, the current configuration. Changes to it are never saved. */
export function set_config_data(data: string | Uint8Array, length: number = data.length): void {
  changeSource((config) => config.replaceCurrent(() => documentOf(data, length)));
}

/** Lays a file over every configuration: its settings win, and it takes all changes. `null` removes it. */
export function override_config_file(filename: string | null): void {
  changeSource((config) =>
    config.replaceOverride(() => (filename ? loadDocument(filename, 'override_config_file') : undefined)),
  );
}

/** Like `override_config_file`, from some text or its UTF-8 bytes. Changes to it are never saved. */
export function override_config_data(data: string | Uint8Array, length: number = data.length): void {
  changeSource((config) => config.replaceOverride(() => documentOf(data, length)));
}

/** Sets the current configuration aside, until `pop_config_state`. Only the latest three are kept. */
export function push_config_state(): void {
  configuration().push();
}

/** Saves the current configuration, and goes back to the one that was last set aside. */
export function pop_config_state(): void {
  configuration().pop();
}

/** Saves the current configuration now, if it has changed. That also happens when the program ends. */
export function flush_config_file(): void {
  configuration().flush();
}

/** Has the program's own functions answer for a section, instead of any file. Three `null`s undo that. */
export function hook_config_section(
  section: string | null,
  getInt: Hook['getInt'],
  getString: Hook['getString'],
  setString: Hook['setString'],
): void {
  configuration().setHook(
    section,
    getInt || getString || setString ? { getInt, getString, setString } : undefined,
  );
}

/** Whether `hook_config_section` has taken over a section. */
export function config_is_hooked(section: string | null): number {
  return configuration().hookOf(section) ? TRUE : FALSE;
}

/** Reads the translations again. Given a language, such as `'es'`, it first makes that the configured one. */
export function reload_config_texts(language: string | null): void {
  if (language !== null) configuration().set('system', 'language', language);
  configuration().loadLanguage();
}
