import { omitBy } from 'es-toolkit';

const isAuthorization = (name: string): boolean => name.trim().toLowerCase() === 'authorization';

/** The token in the Headers pane, with or without "Bearer". Null if there is no such header. */
export function tokenIn(headers: Record<string, unknown> = {}): string | null {
  const [, value] = Object.entries(headers).find(([name]) => isAuthorization(name)) ?? [];
  return value === undefined
    ? null
    : (typeof value === 'string' ? value : '').replace(/^\s*bearer\b/i, '').trim();
}

/** The headers, with their token as the API reads it. */
export function withBearer(headers: Record<string, string> = {}): Record<string, string> {
  const token = tokenIn(headers);
  const others = omitBy(headers, (_, name) => isAuthorization(name));
  return { ...(others as typeof headers), ...(token !== null && { authorization: `Bearer ${token}` }) };
}
