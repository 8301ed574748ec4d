import clsx from 'clsx';
import { range } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Outcome, outcomeOf, type Throws } from '@/lib/daily/rules';
import { DAILY_ROUNDS } from '@/lib/daily/tries';
import { SEATS } from '@/lib/seats';
import { Icon } from '@/ui/shared/kit/icon';
import { Hand } from '@/ui/shared/ring/hand';

export const MARKS: Record<Outcome, { fill: string; sign: ReactNode }> = {
  won: { fill: 'bg-green text-ink', sign: <Icon name="check" /> },
  drew: { fill: 'bg-gold text-ink', sign: '=' },
  lost: { fill: 'bg-ink text-cream', sign: <Icon name="close" /> },
};

const SQUARE = 'flex h-full flex-col overflow-clip rounded-md border-2 sm:rounded-lg';

/** Every round so far, which is all the evidence there is. The person's hand is above the opponent's. */
export function Board({ rounds, className }: { rounds: readonly Throws[]; className?: string }): ReactNode {
  const t = useTranslations();
  return (
    <ol
      aria-label={t('daily.rounds')}
      className={clsx(
        'mx-auto grid w-full max-w-2xl grid-cols-10 gap-x-0.5 gap-y-1 sm:gap-1.5 squat:gap-0.5',
        className,
      )}
    >
      {range(DAILY_ROUNDS).map((index) => {
        const throws = rounds[index];
        return (
          <li key={index} aria-hidden={!throws} className="aspect-[1/2.15] min-h-0 min-w-0">
            {throws ? (
              <PlayedRound number={index + 1} throws={throws} />
            ) : (
              <span
                className={clsx(
                  SQUARE,
                  'items-center justify-center font-display sm:text-xl',
                  index === rounds.length
                    ? 'border-line bg-surface'
                    : 'border-transparent bg-sunken text-muted',
                )}
              >
                {index + 1}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function PlayedRound({ number, throws }: { number: number; throws: Throws }): ReactNode {
  const t = useTranslations();
  const outcome = outcomeOf(throws);
  const label = t('daily.playedRound', {
    number,
    own: t(`ring.weaponsInSentence.${throws[0]}`),
    theirs: t(`ring.weaponsInSentence.${throws[1]}`),
    point: t(`daily.points.${outcome}`),
  });
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={clsx(SQUARE, 'animate-pop border-ink dark:border-line')}
    >
      {SEATS.map((seat) => (
        <span
          key={seat}
          className={clsx(
            'flex min-h-0 flex-1 items-center overflow-clip',
            seat === 0 ? 'bg-red' : 'bg-blue',
          )}
        >
          <Hand
            weapon={throws[seat]}
            seat={seat}
            facing="right"
            className="w-full shrink-0 scale-115 -rotate-45"
          />
        </span>
      ))}
      <span
        className={clsx(
          'flex h-3.5 items-center justify-center text-xs font-extrabold md:h-5 md:text-base squat:h-3.5 squat:text-xs',
          MARKS[outcome].fill,
        )}
      >
        {MARKS[outcome].sign}
      </span>
    </span>
  );
}
