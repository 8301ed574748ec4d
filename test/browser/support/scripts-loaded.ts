import type { Page } from '@playwright/test';

/** Returns a way to read the source of every script that the page has asked for so far. */
export function watchScripts(page: Page, kinds = /\.js$/) {
  const urls = new Set<string>();
  page.on('request', (request) => kinds.test(new URL(request.url()).pathname) && urls.add(request.url()));
  // Fetched afresh, as the browser forgets a response when its page goes.
  return () => Promise.all([...urls].map(async (url) => (await fetch(url)).text()));
}
