import { cache } from 'react';
import { UnseenResultsDocument, type UnseenResultsQuery } from '../api/generated/graphql';
import { serverQuery } from '../api/server-query';
import { loadViewer } from '../viewer/load-viewer';

type Ending = NonNullable<UnseenResultsQuery['viewer']>['unseenEndings'][number];

/** The games whose end the visitor has yet to see. */
export const loadUnseenEndings = cache(async (): Promise<Ending[]> => {
  if (!(await loadViewer())) return [];
  return (await serverQuery(UnseenResultsDocument, {})).viewer?.unseenEndings ?? [];
});
