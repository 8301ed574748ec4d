import type { Page } from '@playwright/test';

/** A list that fills with whatever the page asks of any server but the app's. */
export function watchOutsideRequests(page: Page, baseURL = process.env.BASE_URL) {
  const outside: string[] = [];
  page.on('request', (request) => {
    const { protocol, origin, href } = new URL(request.url());
    if (protocol.startsWith('http') && origin !== new URL(baseURL!).origin) outside.push(href);
  });
  return outside;
}
