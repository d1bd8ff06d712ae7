// The configuration in force, which starts from allegro.cfg when it is first needed.

import { isInstalled, onExit } from '../core/lifecycle.ts';
import { useSettings } from '../core/settings.ts';
import { Configuration } from './configuration.ts';

let inForce: Configuration | undefined;

function close(): void {
  inForce?.close();
  inForce = undefined;
}

export function configuration(): Configuration {
  if (!inForce) {
    inForce = new Configuration();
    useConfiguration();
    onExit(close);
  }
  return inForce;
}

/** Has the library itself go by the configuration. The bundler calls it if the disk has an allegro.cfg. */
export function useConfiguration(): void {
  useSettings({
    text: (message) => configuration().translate(message),
    value: (section, name) => configuration().get(section, name) ?? undefined,
  });
}

/** `allegro_init` picks the language, so until then any change of file may change it. */
export function changeSource(change: (configuration: Configuration) => void): void {
  change(configuration());
  if (!isInstalled) configuration().loadLanguage();
}
