// Whether Allegro is installed, and what `allegro_exit` has to undo.

const exitSteps = /* @__PURE__ */ new Set<() => void>();

export let isInstalled = false;

export function startUp(): void {
  isInstalled = true;
}

/** Throws unless `allegro_init` has been called. */
export function requireInit(call: string): void {
  if (!isInstalled) throw new Error(`${call}: call allegro_init() first`);
}

/** Has `allegro_exit` run a step once. Later steps run first. */
export function onExit(step: () => void): void {
  exitSteps.add(step);
}

export function shutDown(): void {
  for (const step of [...exitSteps].reverse()) {
    exitSteps.delete(step);
    step();
  }
  isInstalled = false;
}
