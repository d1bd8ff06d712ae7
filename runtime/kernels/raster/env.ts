// AssemblyScript names an import's module after its file.

/** Lets TypeScript deal with a batch of `count` entries. */
export declare function handOver(batch: i32, count: i32): void;
