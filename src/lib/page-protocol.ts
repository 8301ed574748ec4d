/** What the server and the pages that it renders must agree on. */
export const SESSION_COOKIE = 'roshambo_session';

/** Sites on one host share their cookies, so each adds a suffix of its own to `SESSION_COOKIE`. */
export function isSessionCookie(name: string): boolean {
  return name === SESSION_COOKIE || name.startsWith(`${SESSION_COOKIE}_`);
}

/** Whether text has the shape of a session's token or an API token. */
export function isToken(text: string): boolean {
  return /^[0-9a-z]{40}$/.test(text);
}

/** Says which of the site's own clients is calling. */
export const CLIENT_HEADER = 'x-roshambo-client';

/** A page has nothing but the cookie to sign in with. The explorer shows the token, so it can do without. */
export const CLIENTS = { page: 'page', explorer: 'explorer' };

/** In the environment of the thread that renders pages: where the API is. */
export const API_URL_VARIABLE = 'ROSHAMBO_API_URL';

/** Set by the server on each page request and passed back to the API, so that rates count against the visitor. */
export const VISITOR_HEADER = 'x-roshambo-visitor';

/** Set by the switch in the footer. */
export const LANGUAGE_COOKIE = 'roshambo_language';
