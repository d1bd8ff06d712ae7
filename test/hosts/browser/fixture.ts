import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base } from 'vitest';
import { launchChromium } from '../../support/browser.ts';

/** A test with a new profile in a Chromium that its file shares. */
export const test = base
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  .extend('browser', { scope: 'file' }, async ({}, { onCleanup }) => {
    const browser = await launchChromium();
    onCleanup(() => browser.close());
    return browser;
  })
  .extend('page', async ({ browser }, { onCleanup }) => {
    const context = await browser.newContext();
    onCleanup(() => context.close());
    return context.newPage();
  });

const programPath = (name: string): string => join(import.meta.dirname, 'programs', `${name}.ts`);
export const programText = (name: string): string => readFileSync(programPath(name), 'utf8');
