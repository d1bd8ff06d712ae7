import { PROGRAM_PATH } from '../core/machine.ts';

/** The program's name and then its arguments, as C's `main` gets them. */
export const argv: string[] = [PROGRAM_PATH];
