// What the page, its Worker and the tools say to each other. Signals to a running program are in link/.

import type { OptionalDevice } from '../../runtime/core/host.ts';
import type { LayerEntry } from '../../runtime/core/layered-disk.ts';
import type { Step } from '../script/script.ts';
import type { LinkAddress } from './link/link.ts';

/** The scancode and label of each button of an on-screen pad. */
export type PadButtons = readonly (readonly [scancode: number, label: string])[];

/** What `mode13h run` writes into its page. */
export interface ServedSettings {
  /** Proves that a request comes from this page. */
  readonly token: string;
  readonly args: readonly string[];
  readonly isRecording: boolean;
}

/** What `mode13h build` writes into its page. */
export interface SiteSettings {
  /** The name that saves are kept under. */
  readonly name: string;
  readonly program: string;
  readonly service: string;
  /** One gzipped file that holds all the assets end to end, in the order of `files`. */
  readonly pack?: { readonly url: string; readonly size: number };
  readonly files: readonly (readonly [path: string, size: number])[];
}

/** What the development server tells its page. */
export type ServerNews =
  | { readonly kind: 'built'; readonly build: string }
  | { readonly kind: 'broken'; readonly message: string };

/** What makes one run differ from another, apart from its input. */
export interface Chance {
  readonly seed: number;
  readonly startTime: number;
}

/** A stretch of a recording, on its way from the page to the server. */
export interface RecordingPart extends Chance {
  /** How many steps came before these. */
  readonly first: number;
  readonly steps: readonly Step[];
  /** The virtual millisecond that the run is known to have reached. */
  readonly reached: number;
  readonly isLast: boolean;
}

/** The one message that a Worker gets. `Boot` is what its launcher needs for a disk. */
export interface Start<Boot> extends Chance {
  readonly link: LinkAddress;
  readonly sound: MessagePort;
  readonly args: readonly string[];
  readonly isRecording: boolean;
  readonly boot: Boot;
}

/** A served program's disk is the server's, at this URL. */
export type ServedBoot = string;

export interface SiteBoot {
  readonly files: SiteSettings['files'];
  readonly pack: ArrayBuffer;
  readonly saves: ReadonlyMap<string, LayerEntry>;
}

export interface FrameReport {
  readonly kind: 'frame';
  readonly w: number;
  readonly h: number;
  readonly rgba: Uint8Array<ArrayBuffer>;
  /** The millisecond at which a script's `shot` would take this frame. */
  readonly at: number;
}

/** What a Worker tells its page. */
export type Report =
  | FrameReport
  | { readonly kind: 'print'; readonly text: string }
  | { readonly kind: 'title'; readonly title: string }
  | { readonly kind: 'device'; readonly device: OptionalDevice }
  | { readonly kind: 'save'; readonly path: string; readonly entry: LayerEntry }
  | { readonly kind: 'record'; readonly step: Step }
  | { readonly kind: 'exit'; readonly status: number; readonly at: number }
  | { readonly kind: 'crash'; readonly message: string; readonly stack: string; readonly at: number };
