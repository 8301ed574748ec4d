/** What the server and the pages that it renders must agree on. */
export const SESSION_COOKIE = 'roshambo_session';

/** Set by the server on each page request: where the API is. */
export const API_URL_HEADER = 'x-roshambo-api';

/** Set by the server on each page request and passed back to the API, so that rates count against the visitor. */
export const VISITOR_HEADER = 'x-roshambo-visitor';
