import { attempt } from 'es-toolkit';

const HERE = 'http://here.invalid';

/** The path, if it is one on this site. It is parsed as a URL, because browsers read "/\host" as another site. */
export function localPath(typed = ''): string | undefined {
  const [, url] = attempt(() => new URL(typed, HERE));
  if (!typed.startsWith('/') || !url) return undefined;
  const { origin, pathname, search, hash } = url;
  return origin === HERE && !pathname.startsWith('//') ? pathname + search + hash : undefined;
}
