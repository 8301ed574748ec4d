/** What the server and the pages that it renders must agree on. */
export const SESSION_COOKIE = 'roshambo_session';

/** In the environment of the thread that renders pages: where the API is. */
export const API_URL_VARIABLE = 'ROSHAMBO_API_URL';

/** Set by the server on each page request and passed back to the API, so that rates count against the visitor. */
export const VISITOR_HEADER = 'x-roshambo-visitor';
