// The options that name a program, which `run` and `build` share.

import type { Sources } from '../bundle/bundle.ts';

/** For `parseArgs`. */
export const SOURCE_OPTIONS = {
  include: { type: 'string', short: 'I', multiple: true },
  define: { type: 'string', short: 'D', multiple: true },
} as const;

export function sourcesOf(files: string[], values: { include?: string[]; define?: string[] }): Sources {
  if (files.length === 0) throw new Error('name a program: a .ts file, or one or more .c files');
  return { files, includes: values.include, defines: values.define };
}
