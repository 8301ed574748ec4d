import { type ReactNode, useEffect } from 'react';
import { MuteButton } from '@/ui/shared/arena/mute-button';
import { playSound } from '@/ui/shared/arena/sounds';
import { useWeaponKeys } from '@/ui/shared/arena/use-weapon-keys';
import { WeaponButtons } from '@/ui/shared/arena/weapon-buttons';
import { Button } from '@/ui/shared/kit/button';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { readyGames } from '../id-set';
import { LeaveButton } from './leave-button';
import type { OnlinePlay } from './use-online-play';

export function PlayControls({
  play: { game, seat, ready, moves, playback },
}: {
  play: OnlinePlay;
}): ReactNode {
  const hydrated = useHydrated();
  useWeaponKeys(moves.choose);
  const live = game.format === 'LIVE';
  return (
    <div className="grid items-center gap-4 lg:grid-cols-[1fr_28rem_1fr]">
      <div className="flex justify-center max-lg:empty:hidden lg:justify-end">
        {hydrated && game.status === 'WAITING' && !ready && <ReadyButton gameId={game.id} />}
      </div>
      <WeaponButtons
        label="Your weapons"
        seat={seat ?? 0}
        disabled={!hydrated || moves.openRound === null}
        selected={live ? (moves.chosen[0] ?? playback.round?.weapons[seat ?? 0] ?? null) : undefined}
        onChoose={moves.choose}
        className="squat:grid-cols-1"
      />
      <div className="flex flex-wrap justify-center gap-2 lg:justify-start">
        <LeaveButton game={game} />
        <MuteButton />
      </div>
    </div>
  );
}

function ReadyButton({ gameId }: { gameId: string }): ReactNode {
  useEffect(() => playSound('lock'), []);
  return (
    <Button
      autoFocus
      variant="primary"
      size="large"
      className="w-full max-w-md lg:w-auto squat:px-2 squat:text-lg"
      onClick={() => readyGames.add(gameId)}
    >
      I’m ready
    </Button>
  );
}
