import { useSubscription } from '@apollo/client/react';
import { UnseenEndingsDocument } from '@/ui/shared/api/generated/graphql';
import type { Ending } from './ending';

/** The viewer's games that ended while they looked elsewhere, newest first. Key the caller by viewer. */
export function useUnseenEndings(): Ending[] {
  return useSubscription(UnseenEndingsDocument, { fetchPolicy: 'no-cache' }).data?.unseenEndingsUpdated ?? [];
}
