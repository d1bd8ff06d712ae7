// The mixer runs on the program's thread, so it makes no sound while the program is busy. A host that
// plays in real time bridges such gaps with a forecast. This file bundles no mixer by itself.

let forecaster: ((ms: number) => Int16Array | undefined) | undefined;

export function useForecaster(source: typeof forecaster): void {
  forecaster = source;
}

/**
 * The next `ms` of sound, up to a second, if the program were to change nothing; `undefined` for silence.
 * It has no effect on the machine, must not be called in an interrupt, and reuses its array.
 */
export function forecastSound(ms: number): Int16Array | undefined {
  return forecaster?.(ms);
}
