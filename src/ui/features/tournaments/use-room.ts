import { useSubscription } from '@apollo/client/react';
import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import {
  BoardFeedDocument,
  type BoardFragment,
  RoomFeedDocument,
  type RoomFragment,
  StageFeedDocument,
  type StageFeedSubscription,
} from '@/ui/shared/api/generated/graphql';
import { tournamentPath } from '@/ui/shared/games/game-path';

export interface FollowedRoom {
  room: RoomFragment;
  /** Takes the answer to a mutation. */
  receive: (room: RoomFragment) => void;
}

/** Follows a tournament, and goes along to the next when its host plays again. `page` is the rest of the path. */
export function useRoom(initial: RoomFragment, page = ''): FollowedRoom {
  const router = useRouter();
  const [room, setRoom] = useState(initial);
  const receive = (news: RoomFragment): void =>
    setRoom((held) => (news.version < held.version ? held : news));
  useSubscription(RoomFeedDocument, {
    variables: { code: initial.code },
    fetchPolicy: 'no-cache',
    onData: ({ data: { data } }) => data && receive(data.tournamentUpdated),
  });

  // Not for whoever came, or came back, to look at the results.
  const [sawItEnd] = useState(() => initial.nextCode === null && !followed.has(initial.code));
  const { nextCode } = room;
  useEffect(() => {
    if (!nextCode || !sawItEnd) return;
    followed.add(initial.code);
    router.push(tournamentPath(nextCode) + page);
  }, [nextCode, sawItEnd, initial.code, page, router]);

  return { room, receive };
}

const followed = new Set<string>();

export function useBoard(code: string): BoardFragment | undefined {
  return useSubscription(BoardFeedDocument, { variables: { code }, fetchPolicy: 'no-cache' }).data
    ?.tournamentUpdated;
}

export type LiveMatch = StageFeedSubscription['stageUpdated'][number];

export function useStage(code: string): LiveMatch[] | undefined {
  return useSubscription(StageFeedDocument, { variables: { code }, fetchPolicy: 'no-cache' }).data
    ?.stageUpdated;
}
