import { minify } from 'oxc-minify';

/** A string that holds a WebAssembly module in hex, as a call's only argument. */
const KERNEL = /(?<=\()"0061736d[\da-f]+"(?=\))/g;

/** Minifies a classic script. Oxc's output gzips smaller than esbuild's. */
export async function minifyScript(script: string): Promise<string> {
  const codegen = { removeWhitespace: true, legalComments: 'eof' } as const;
  const { code, errors } = await minify('script.js', script, { codegen });
  if (errors.length > 0) throw new Error(`the program cannot be minified: ${errors[0].message}`);
  return code;
}

/** Minifies a program, with its kernels gathered in one place: gzip does 4% better when hex and code do not mix. */
export async function minifyProgram(script: string): Promise<string> {
  const kernels: string[] = [];
  const code = await minifyScript(
    script.replace(KERNEL, (kernel) => `MODE13H_KERNELS[${kernels.push(kernel) - 1}]`),
  );
  return `{const MODE13H_KERNELS=[${kernels.join()}];${code}\n}`;
}
