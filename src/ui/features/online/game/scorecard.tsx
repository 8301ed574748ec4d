import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useT } from '#words';
import type { Round } from '@/lib/round';
import { type Seat, SEATS } from '@/lib/seats';
import type { Weapon } from '@/lib/weapons';
import { Hand } from '@/ui/shared/arena/hand';
import { WEAPON_NAMES } from '@/ui/shared/arena/words';
import { Spinner } from '@/ui/shared/kit/spinner';
import { isLongMatch, roundsOf } from './game';
import { ReplayControls } from './replay-controls';
import { ScoreChart } from './score-chart';
import type { OnlinePlay } from './use-online-play';

const TILE = 'flex items-center gap-0.5 rounded-xl border-2 border-line bg-surface p-1';

/** The rounds so far: the viewer's own secret ones, or the revealed ones, which after the end are the replay. */
export function Scorecard({ play }: { play: OnlinePlay }): ReactNode {
  const t = useT();
  const { game, seat, moves, playback } = play;
  const rounds = playback.resultKnown ? roundsOf(game) : playback.told;
  const secrets = game.format === 'CORRESPONDENCE' && game.status === 'ACTIVE' ? moves.chosen : [];
  if (rounds.length + secrets.length === 0) return null;
  if (isLongMatch(game)) return <ScoreChart game={game} rounds={rounds} />;
  return (
    <section aria-label={t('Rounds')} className="flex flex-col items-center gap-4">
      <ReplayControls playback={playback} total={game.rounds.length} />
      <ol className="flex flex-wrap justify-center gap-2">
        {secrets.map((weapon, index) => (
          <li key={index} className={TILE}>
            <RoundNumber number={index + 1} />
            <Throw seat={seat ?? 0} weapon={weapon} />
            {index >= secrets.length - moves.sending && (
              <span className="relative pr-1">
                <Spinner />
                <span className="sr-only">{t('Sending…')}</span>
              </span>
            )}
          </li>
        ))}
        {rounds.map((round) => (
          <li key={round.number}>
            {playback.resultKnown ? (
              <button
                type="button"
                aria-current={round.number === playback.round?.number && 'step'}
                onClick={() => playback.stopAt(round.number)}
                className={clsx(TILE, 'cursor-pointer hover:bg-sunken aria-[current=step]:ring-4')}
              >
                <Throws round={round} />
              </button>
            ) : (
              <div className={TILE}>
                <Throws round={round} />
              </div>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Throws({ round }: { round: Round }): ReactNode {
  return (
    <>
      <RoundNumber number={round.number} />
      {SEATS.map((seat) => (
        <Throw key={seat} seat={seat} weapon={round.weapons[seat]} won={round.winnerSeat === seat} />
      ))}
    </>
  );
}

function RoundNumber({ number }: { number: number }): ReactNode {
  const t = useT();
  return (
    <span className="relative px-1.5 font-display text-lg">
      <span className="sr-only">{t('Round {round}', { round: number })}</span>
      <span aria-hidden>{number}</span>
    </span>
  );
}

function Throw({ seat, weapon, won }: { seat: Seat; weapon: Weapon | null; won?: boolean }): ReactNode {
  const t = useT();
  return (
    <span
      className={clsx(
        'relative grid h-10 w-12 place-items-center rounded-lg border-2',
        won ? 'border-ink bg-gold' : 'border-transparent',
      )}
    >
      {weapon ? <Hand weapon={weapon} seat={seat} className="w-11" /> : <span aria-hidden>–</span>}
      <span className="sr-only">
        , {weapon ? t(WEAPON_NAMES[weapon]) : t('Too slow')}
        {won && ` ${t('(won)')}`}
      </span>
    </span>
  );
}
