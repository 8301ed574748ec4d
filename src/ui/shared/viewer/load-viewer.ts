import { cookies } from 'next/headers';
import { cache } from 'react';
import { SESSION_COOKIE } from '@/lib/page-protocol';
import { ViewerDocument } from '../api/generated/graphql';
import { serverQuery } from '../api/server-query';
import type { Viewer } from './viewer-provider';

/** Who is signed in, asked once for each page. Local play must work without a database, so a failure is nobody. */
export const loadViewer = cache(async (): Promise<Viewer | null> => {
  if (!(await cookies()).has(SESSION_COOKIE)) return null;
  return serverQuery(ViewerDocument, {}).then(
    ({ viewer }) => viewer,
    () => null,
  );
});
