import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { hasEnded } from '@/lib/game/state';
import { explain } from '@/ui/shared/api/explain';
import { Notice } from '@/ui/shared/kit/notice';
import { useWakeLock } from '@/ui/shared/kit/use-wake-lock';
import { useShown } from '../id-set';
import { isPaired } from '../outline';
import { HouseSeal } from './house-seal';
import { OnlineArena } from './online-arena';
import { PlayControls } from './play-controls';
import { useMarkSeen } from './use-mark-seen';
import type { OnlinePlay } from './use-online-play';

/** The arena with a player's controls: all that it takes to play or watch. */
export function Table({ play, beside }: { play: OnlinePlay; beside?: ReactNode }): ReactNode {
  const t = useT();
  const { game, moves, error } = play;
  const playing = isPlaying(play);
  useMarkSeen(play);
  useShown(game.id);
  useWakeLock(game.format === 'LIVE' && isPaired(game) && !hasEnded(game));
  return (
    <>
      <div
        className={clsx(
          'grid items-start gap-4',
          playing && 'squat:grid-cols-[1fr_8rem]',
          beside && 'lg:grid-cols-[1fr_22rem] lg:gap-6 squat:grid-cols-2',
        )}
      >
        <OnlineArena play={play} />
        {playing && <PlayControls play={play} />}
        {beside}
      </div>
      {moves.refusal && <Notice className="mx-auto">{moves.refusal}</Notice>}
      {error !== undefined && <Notice kind="error">{explain(t, error).message}</Notice>}
      {play.seat !== null && <HouseSeal play={play} />}
    </>
  );
}

/** A live game keeps its buttons through the last reveal, so that their going does not give the result away. */
function isPlaying({ game, seat, playback }: OnlinePlay): boolean {
  const over = game.format === 'LIVE' ? playback.resultKnown : hasEnded(game);
  return seat !== null && isPaired(game) && !over;
}
