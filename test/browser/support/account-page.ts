import type { Locator, Page } from '@playwright/test';

export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** Fills fields by their labels, then presses a button. */
export async function submit(scope: Page | Locator, button: string, fields: Record<string, string> = {}) {
  for (const [label, value] of Object.entries(fields))
    await scope.getByLabel(label, { exact: true }).fill(value);
  await scope.getByRole('button', { name: button, exact: true }).click();
}
