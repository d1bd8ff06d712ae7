/** One operation, written twice. */
export interface Case {
  family: string;
  name: string;
  /** Printed beside the figure, such as "native is at memory speed". */
  note?: string;
  /** C statements that run once. */
  setUp?: string;
  /** The C statements that are timed. They see `int i`, which counts the turns. */
  body: string;
  /** The twin of `setUp`, which returns the twin of `body`. */
  ts: () => (i: number) => unknown;
}

/** What a file in areas/ exports. */
export interface Area {
  /** C that the cases share. */
  header?: string;
  cases: Case[];
}

/** One case, set up on one side. */
export interface Trial {
  checksum(): number | Promise<number>;
  /** The milliseconds that so many turns take. */
  time(turns: number): number | Promise<number>;
  close?(): void | Promise<void>;
}

/** What a file in columns/ exports: one way to run the cases. */
export interface Column {
  title: string;
  /** Builds an area, in a scratch folder if need be, and gives what sets up its case of some index. */
  build(file: string, area: Area, scratch: string): Promise<(index: number) => Trial | Promise<Trial>>;
  close?(): unknown;
}

/** A figure that has a target instead of a native twin. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

/** What a file in measurements/ exports. */
export type Measurement = () => Figure[] | Promise<Figure[]>;
