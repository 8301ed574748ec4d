import { cookies } from 'next/headers';
import { cache } from 'react';
import { isSessionCookie } from '@/lib/page-protocol';
import { ViewerDocument } from '../api/generated/graphql';
import { serverQuery } from '../api/server-query';
import type { Viewer } from './viewer-provider';

/** Who is signed in, asked once for each page. Local play must work without a database, so a failure is nobody. */
export const loadViewer = cache(async (): Promise<Viewer | null> => {
  if (!(await cookies()).getAll().some(({ name }) => isSessionCookie(name))) return null;
  return serverQuery(ViewerDocument, {}).then(
    ({ viewer }) => viewer,
    () => null,
  );
});
