import { useQuery } from '@apollo/client/react';
import { PublicUrlDocument } from '../api/generated/graphql';
import { useHydrated } from '../kit/hooks';

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export interface Address {
  url: URL;
  /** Whether others can open it: at this page's own origin, only at another, or not at all. */
  reach: 'here' | 'elsewhere' | 'nowhere';
}

/** The address to hand to other people for a path of this site. Null until it is known. */
export function useAddress(path: string): Address | null {
  const here = useHydrated() ? new URL(path, location.origin) : null;
  const local = here !== null && LOOPBACK.test(here.hostname);
  const { data, loading } = useQuery(PublicUrlDocument, { skip: !local });
  if (!here || loading) return null;
  if (!local) return { url: here, reach: 'here' };
  const url = new URL(path, data?.publicUrl ?? here);
  return LOOPBACK.test(url.hostname) ? { url: here, reach: 'nowhere' } : { url, reach: 'elsewhere' };
}
