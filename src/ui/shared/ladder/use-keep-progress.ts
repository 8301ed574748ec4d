import { useApolloClient } from '@apollo/client/react';
import { noop } from 'es-toolkit';
import { useEffect } from 'react';
import { KeepHouseWinsDocument } from '../api/generated/graphql';
import { UNTIL_ANSWERED } from '../api/retry';
import { useStored } from '../kit/stored';
import { useViewer } from '../viewer/viewer-provider';
import { storedProgress } from './progress';

/** Puts this browser's wins over the house on the viewer's account. If that is refused, the next visit tries again. */
export function useKeepProgress(): void {
  const client = useApolloClient();
  const userId = useViewer()?.user.id;
  const progress = useStored(storedProgress);

  useEffect(() => {
    const { beaten, keptBy } = progress;
    if (!userId || keptBy !== null || beaten.length === 0) return;
    client
      .mutate({ mutation: KeepHouseWinsDocument, variables: { names: [...beaten] }, context: UNTIL_ANSWERED })
      .then(() => storedProgress.get() === progress && storedProgress.set({ beaten, keptBy: userId }))
      .catch(noop);
  }, [client, userId, progress]);
}
