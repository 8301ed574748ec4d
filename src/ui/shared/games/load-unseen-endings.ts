import { cache } from 'react';
import { UnseenEndingIdsDocument } from '../api/generated/graphql';
import { serverQuery } from '../api/server-query';
import { loadViewer } from '../viewer/load-viewer';

/** The ids of the games whose end the visitor has yet to see. */
export const loadUnseenEndings = cache(async (): Promise<string[]> => {
  if (!(await loadViewer())) return [];
  const { viewer } = await serverQuery(UnseenEndingIdsDocument, {});
  return viewer?.unseenEndings.map(({ id }) => id) ?? [];
});
