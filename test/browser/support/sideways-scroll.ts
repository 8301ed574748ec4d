import { expect, type Page } from '@playwright/test';

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth);
  expect(overflow, 'pixels of sideways scroll').toBeLessThanOrEqual(0);
}
