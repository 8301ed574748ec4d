import type { Page } from '@playwright/test';

/** Returns a way to read the source of every script that the page has fetched so far. */
export function watchScripts(page: Page) {
  const sources: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') sources.push(response.text());
  });
  return () => Promise.all(sources);
}
