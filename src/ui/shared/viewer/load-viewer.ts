import { cookies } from 'next/headers';
import { cache } from 'react';
import { isSessionCookie } from '@/lib/page-protocol';
import { ViewerDocument } from '../api/generated/graphql';
import { serverQuery } from '../api/server-query';
import type { Viewer } from './viewer-provider';

/** Who is signed in, asked once for each page. Undefined if the API cannot say: local play must work without a database. */
export const loadViewer = cache(async (): Promise<Viewer | null | undefined> => {
  if (!(await cookies()).getAll().some(({ name }) => isSessionCookie(name))) return null;
  return serverQuery(ViewerDocument, {}).then(
    ({ viewer }) => viewer,
    () => undefined,
  );
});
