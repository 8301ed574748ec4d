const HERE = 'http://here.invalid';

/** The path, if it is one on this site. It is read as a browser would, for which "/\host" is another site. */
export function localPath(typed = ''): string | null {
  if (!typed.startsWith('/') || !URL.canParse(typed, HERE)) return null;
  const { origin, pathname, search, hash } = new URL(typed, HERE);
  return origin === HERE && !pathname.startsWith('//') ? pathname + search + hash : null;
}
