import type { ReactNode } from 'react';
import { useT } from '#words';
import { MuteButton } from '@/ui/shared/arena/mute-button';
import { useWeaponKeys } from '@/ui/shared/arena/use-weapon-keys';
import { WeaponButtons } from '@/ui/shared/arena/weapon-buttons';
import { Button } from '@/ui/shared/kit/button';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { readyGames } from '../id-set';
import { eventIn } from '../notices/dismissed';
import { useChime } from '../notices/use-chime';
import type { Game } from './game';
import { LeaveButton } from './leave-button';
import type { OnlinePlay } from './use-online-play';

export function PlayControls({ play }: { play: OnlinePlay }): ReactNode {
  const t = useT();
  const { game, seat, ready, moves, playback } = play;
  const hydrated = useHydrated();
  useWeaponKeys(moves.choose);
  const live = game.format === 'LIVE';
  return (
    <div className="grid items-center gap-4 lg:grid-cols-[1fr_28rem_1fr]">
      <div className="flex justify-center max-lg:empty:hidden lg:justify-end">
        {hydrated && game.status === 'WAITING' && !ready && <ReadyButton game={game} />}
      </div>
      <WeaponButtons
        label={t('Your weapons')}
        seat={seat ?? 0}
        disabled={!hydrated || moves.openRound === null}
        selected={live ? (moves.chosen[0] ?? playback.round?.weapons[seat ?? 0] ?? null) : undefined}
        unhurried={!live}
        onChoose={moves.choose}
        className="squat:grid-cols-1"
      />
      <div className="flex flex-wrap justify-center gap-2 lg:justify-start">
        {(game.canCancel || game.status !== 'WAITING') && <LeaveButton play={play} />}
        <MuteButton />
      </div>
    </div>
  );
}

function ReadyButton({ game }: { game: Game }): ReactNode {
  const t = useT();
  useChime([eventIn(game)]);
  return (
    <Button
      autoFocus
      variant="primary"
      size="large"
      className="w-full max-w-md lg:w-auto squat:px-2 squat:text-lg"
      onClick={() => readyGames.add(game.id)}
    >
      {t('I’m ready')}
    </Button>
  );
}
