// Builds the package into dist/. `node build.mjs kernels` stops after the kernels, which is all that
// running from source needs.

import { writeDist } from './tools/packaging/dist.ts';
import { compileKernels } from './tools/packaging/kernels.ts';

process.chdir(import.meta.dirname);
await compileKernels();
if (process.argv[2] !== 'kernels') await writeDist();
