// The layers that a setting is looked for in: a hook, the override, and then the current file.

import { find_allegro_resource } from '../files/resources.ts';
import { ConfigDocument, fold } from './document.ts';
import { flush, loadDocument } from './storage.ts';

/** A program's own functions, which stand in for a section. */
export interface Hook {
  readonly getInt: ((name: string, fallback: number) => number) | null;
  readonly getString: ((name: string, fallback: string | null) => string | null) | null;
  readonly setString: ((name: string, value: string | null) => void) | null;
}

const DEFAULT_FILE = 'allegro.cfg';
const LANGUAGE = '[language]';
const MAX_PUSHED = 3;

/** A section's name with its brackets, which a caller may leave out. No section is `''`. */
export function bracketed(section: string | null): string {
  if (!section) return '';
  return (section.startsWith('[') ? '' : '[') + section + (section.endsWith(']') ? '' : ']');
}

export class Configuration {
  /** By the folded names of their sections. */
  readonly #hooks = new Map<string, Hook>();
  readonly #pushed: (ConfigDocument | undefined)[] = [];
  /** Where names and sections that start with `#` are kept, apart from any file. */
  readonly #hidden = new ConfigDocument();
  #current: ConfigDocument | undefined;
  #override: ConfigDocument | undefined;
  #language: ConfigDocument | undefined;

  constructor() {
    this.loadLanguage();
  }

  /** The override, if there is one, and the current file, if it has been read. */
  get documents(): ConfigDocument[] {
    return [this.#override, this.#current].filter((document) => document !== undefined);
  }

  /** `open` runs after the old document is saved, since it may read the same file. */
  replaceCurrent(open: () => ConfigDocument | undefined): void {
    flush(this.#current);
    this.#current = open();
  }

  replaceOverride(open: () => ConfigDocument | undefined): void {
    flush(this.#override);
    this.#override = open();
  }

  push(): void {
    if (this.#pushed.push(this.#current) > MAX_PUSHED) flush(this.#pushed.shift());
    this.#current = undefined;
  }

  pop(): void {
    this.replaceCurrent(() => this.#pushed.pop());
  }

  flush(): void {
    flush(this.#current);
  }

  close(): void {
    [this.#current, ...this.#pushed.toReversed(), this.#override].forEach(flush);
  }

  hookOf(section: string | null): Hook | undefined {
    return this.#hooks.size ? this.#hooks.get(fold(bracketed(section))) : undefined;
  }

  setHook(section: string | null, hook: Hook | undefined): void {
    if (hook) this.#hooks.set(fold(bracketed(section)), hook);
    else this.#hooks.delete(fold(bracketed(section)));
  }

  get(section: string | null, name: string, fallback: string | null = null): string | null {
    const hook = this.hookOf(section);
    if (hook) return hook.getString ? hook.getString(name, fallback) : fallback;
    section = bracketed(section);
    const file = this.#fileFor(section, name);
    return (this.#override?.get(section, name) ?? file.get(section, name)) || fallback;
  }

  set(section: string | null, name: string, value: string | null): void {
    const hook = this.hookOf(section);
    if (hook) return hook.setString?.(name, value);
    section = bracketed(section);
    const file = this.#fileFor(section, name);
    (file === this.#hidden ? file : (this.#override ?? file)).set(section, name, value ?? '');
  }

  /** Reads the translations that `[system] language` names, such as estext.cfg for `es`. */
  loadLanguage(): void {
    const name = this.get('system', 'language')?.toLowerCase();
    const ending = name?.endsWith('text') ? '.cfg' : 'text.cfg';
    const path = name && find_allegro_resource(name, ending, 'language.dat', null, null, null);
    this.#language = path ? loadDocument(path, 'reload_config_texts') : undefined;
  }

  translate(message: string): string {
    const name = message.replaceAll(/[\s=#]/g, '_');
    return (
      this.hookOf(LANGUAGE)?.getString?.(name, message) ??
      this.#override?.get(LANGUAGE, name) ??
      this.#file().get(LANGUAGE, name) ??
      this.#language?.get(LANGUAGE, name) ??
      message
    );
  }

  #file(): ConfigDocument {
    return (this.#current ??= loadDocument(
      find_allegro_resource(DEFAULT_FILE, null, null, null, null, null) ?? `/${DEFAULT_FILE}`,
      'allegro_init',
    ));
  }

  #fileFor(section: string, name: string): ConfigDocument {
    return name.startsWith('#') || section.startsWith('[#') ? this.#hidden : this.#file();
  }
}
