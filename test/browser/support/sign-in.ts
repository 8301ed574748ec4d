import type { Page } from '@playwright/test';
import { SESSION_COOKIE } from '../../../src/lib/page-protocol';
import type { Client } from '../../support/client';

/** Gives the browser the session of a user who signed up through the API. */
export function signInAs(page: Page, { token, url }: Client) {
  return page.context().addCookies([{ name: SESSION_COOKIE, value: token, url }]);
}
