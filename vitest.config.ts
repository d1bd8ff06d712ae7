import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: {
      'mode13h/testing': source('tools/testing/index.ts'),
      'mode13h/vitest': source('tools/testing/vitest.ts'),
      mode13h: source('hosts/headless/index.ts'),
    },
  },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 300_000 },
});
