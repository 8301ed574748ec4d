import type { Page } from '@playwright/test';

/** A list that fills with the page's uncaught and logged errors. */
export function watchConsoleErrors(page: Page) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  return errors;
}
