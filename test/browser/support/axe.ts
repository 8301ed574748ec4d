import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { RunOptions } from 'axe-core';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

export async function expectAccessible(page: Page, options: RunOptions = {}) {
  // Loading axe, and describing all that passes, would each take longer than the check.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const faults = await page.evaluate(async (options) => {
    const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, options);
  expect(faults).toEqual([]);
}
