// What the runner and its workers say to each other.

import type { Launch } from '../../hosts/headless/launch.ts';
import type { LayerEntry } from '../../runtime/core/layered-disk.ts';

/** A screenshot: four bytes a pixel, row by row from the top. */
export interface Shot {
  readonly w: number;
  readonly h: number;
  readonly rgba: Uint8Array;
}

/** The name under which a bundle appears in stacks and profiles. */
export const SCRIPT_NAME = 'mode13h-program.js';

export interface Job {
  readonly code: string;
  readonly isC: boolean;
  readonly launch: Launch;
  /** Which recordings of the whole run to make. */
  readonly gif?: boolean;
  readonly wav?: boolean;
}

export interface Failure {
  readonly message: string;
  readonly stack: string;
}

export type Report =
  | { readonly kind: 'print'; readonly text: string; readonly isError: boolean }
  | { readonly kind: 'shot'; readonly name: string; readonly shot: Shot }
  | { readonly kind: 'write'; readonly path: string; readonly entry: LayerEntry }
  | { readonly kind: 'recording'; readonly format: 'gif' | 'wav'; readonly bytes: Uint8Array | undefined }
  | { readonly kind: 'end'; readonly outcome: number | Failure };
