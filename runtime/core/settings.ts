// What the library itself reads from allegro.cfg and its translations. The configuration chapter
// plugs in here, so a program without any configuration bundles none of that code.

export interface Settings {
  /** A message in the configured language. */
  text(message: string): string;
  /** A value from a section of the configuration, if it has one. */
  value(section: string, name: string): string | undefined;
}

export let settings: Settings = { text: (message) => message, value: () => undefined };

export function useSettings(source: Settings): void {
  settings = source;
}

/** A whole number from a section of the configuration, if it has one. */
export function numberSetting(section: string, name: string): number | undefined {
  const value = Number.parseInt(settings.value(section, name) ?? '');
  return Number.isNaN(value) ? undefined : value;
}
