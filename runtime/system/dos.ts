// What DOS needed of a program and nothing here does. These exist so that a port reads like its original.

/** Under DOS, kept a timer's variable in physical memory. Nothing is needed here. */
export function LOCK_VARIABLE(_variable: unknown): void {}

/** Under DOS, kept a timer's handler in physical memory. Nothing is needed here. */
export function LOCK_FUNCTION(_handler: unknown): void {}

/** Under DOS, marked the end of a function for `LOCK_FUNCTION`. Nothing is needed here. */
export function END_OF_FUNCTION(_handler: unknown): void {}

/** In C, follows `main`. Nothing is needed here. */
export function END_OF_MAIN(): void {}

/** Under DOS, identified the processor. The `cpu_*` variables are constant here. */
export function check_cpu(): void {}
