import { headers } from 'next/headers';

/** The address by which this visitor reached the site, which is the one that their link previews can fetch from. */
export async function siteUrl(): Promise<URL | null> {
  const incoming = await headers();
  // Next fills both in when no proxy has. Behind several proxies, the first entry is the visitor's.
  const forwarded = (part: string): string | undefined => incoming.get(`x-forwarded-${part}`)?.split(',')[0];
  return URL.parse(process.env.PUBLIC_URL?.trim() || `${forwarded('proto')}://${forwarded('host')}`);
}
