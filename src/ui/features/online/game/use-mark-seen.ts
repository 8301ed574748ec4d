import { useEffect, useEffectEvent } from 'react';
import { MarkEndingSeenDocument } from '@/ui/shared/api/generated/graphql';
import { UNTIL_ANSWERED } from '@/ui/shared/api/retry';
import { useAction } from '@/ui/shared/api/use-action';
import { usePageVisible } from '@/ui/shared/kit/visibility';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { dismissed, eventIn } from '../notices/dismissed';
import type { OnlinePlay } from './use-online-play';

/** Once a player has been shown how their game ended, no tab or device need tell them. */
export function useMarkSeen({ game, seat, playback }: OnlinePlay): void {
  const markSeen = useAction(MarkEndingSeenDocument, UNTIL_ANSWERED);
  const viewer = useViewer();
  const concerned = seat !== null || (viewer !== null && game.invited?.id === viewer.user.id);
  const seen = usePageVisible() && concerned && playback.resultKnown;

  const mark = useEffectEvent(() => {
    dismissed.add(eventIn(game));
    void markSeen.send({ gameId: game.id });
  });
  useEffect(() => {
    if (seen) mark();
  }, [seen]);
}
