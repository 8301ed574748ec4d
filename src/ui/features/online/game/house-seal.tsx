import { type ReactNode, useState } from 'react';
import { SealCheck } from '@/ui/shared/seals/seal-check';
import type { OnlinePlay } from './use-online-play';

/** A round is checked against the seal that this page saw before it was played. */
export function HouseSeal({ play: { game, playback } }: { play: OnlinePlay }): ReactNode {
  const { seal, currentRound } = game;
  const [seen, setSeen] = useState<Record<number, string>>({});
  if (seal && currentRound && !seen[currentRound]) setSeen({ ...seen, [currentRound]: seal });

  const last = game.rounds[playback.told.length - 1];
  const promised = last && seen[last.number];
  const opened = promised
    ? { round: last.number, seal: promised, text: last.sealedText ?? '', weapon: last.weapons[1] ?? null }
    : null;
  return <SealCheck seal={seal} opened={opened} />;
}
