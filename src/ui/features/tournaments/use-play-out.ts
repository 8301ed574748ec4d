import { useState } from 'react';
import { SECOND } from '@/lib/time';
import type { RoomFragment } from '@/ui/shared/api/generated/graphql';
import { useAfter } from '@/ui/shared/kit/use-after';

/** How long the winner's hand is left up before the podium takes its place. */
const VICTORY_MS = 2.5 * SECOND;
/** Should the last game never be shown, the podium comes all the same. */
const LONGEST_WAIT_MS = 10 * SECOND;

interface PlayOut {
  /** Whether the screen has caught up with the game, so that its result may be told. */
  told: boolean;
  podiumIsDue: boolean;
  onShown: (gameId: string) => void;
}

/** The server knows a result before the hands have shown it. This keeps a page from giving it away. */
export function usePlayOut({ status }: RoomFragment, gameId: string | undefined): PlayOut {
  const [shownId, onShown] = useState<string>();
  const finished = status === 'FINISHED';
  const [cameLate] = useState(finished);
  const told = gameId === undefined || gameId === shownId;
  const celebrated = useAfter(VICTORY_MS, told);
  const overdue = useAfter(LONGEST_WAIT_MS, finished);
  return { told, podiumIsDue: finished && (cameLate || celebrated || overdue), onShown };
}
