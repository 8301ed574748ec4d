import { clsx } from 'clsx';
import { sortBy } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RoomFragment } from '@/ui/shared/api/generated/graphql';
import { Hand } from '@/ui/shared/ring/hand';
import { EntrantName } from './entrant-name';
import { FORMATS } from './formats';

/** From the left. */
const STEPS = [
  { place: 2, fill: 'bg-cream', height: 'h-[6.3em]', weapon: 'PAPER' },
  { place: 1, fill: 'bg-gold', height: 'h-[8em]', weapon: 'SCISSORS' },
  { place: 3, fill: 'bg-green', height: 'h-[4.8em]', weapon: 'ROCK' },
] as const;

/** Sized by the text around it. Both losing semi-finalists are third. */
export function Podium({ room }: { room: RoomFragment }): ReactNode {
  const t = useTranslations();
  const { PodiumNote, columns } = FORMATS[room.format];
  return (
    <>
      {PodiumNote && (
        <p className="mx-auto mt-[0.3em] w-fit rounded-[0.4em] bg-ink px-[0.6em] text-center text-[1.1em] font-bold text-cream empty:hidden">
          <PodiumNote room={room} />
        </p>
      )}
      <ol
        aria-label={t('tournaments.podium')}
        className="@container mx-auto mt-[1.5em] grid w-full max-w-[44em] grid-cols-[1fr_1.3fr_1fr] items-end gap-[0.4em] text-center text-ink"
      >
        {sortBy(STEPS, ['place']).map((step) => {
          const { place, fill, height, weapon } = step;
          const holders = room.podium.filter(({ rank }) => rank === place);
          return (
            holders.length > 0 && (
              <li
                key={place}
                style={{ gridArea: `1 / ${STEPS.indexOf(step) + 1}` }}
                className="flex min-w-0 flex-col items-center gap-[0.3em]"
              >
                <Hand
                  weapon={weapon}
                  seat={place === 1 ? 0 : 1}
                  facing="right"
                  className={clsx('mb-[1em] -rotate-85 animate-pop', place === 1 ? 'w-[8.5em]' : 'w-[5.5em]')}
                />
                {holders.map((holder, index) => (
                  <EntrantName
                    key={index}
                    entrant={holder}
                    className={clsx(
                      'z-1 rounded-[0.35em] bg-ink px-[0.4em] py-[0.1em] text-cream',
                      place === 1 ? 'text-[1.4em] @xl:text-[1.9em]' : 'text-[1.05em] @xl:text-[1.25em]',
                    )}
                  />
                ))}
                <div
                  className={clsx(
                    'grid w-full place-items-center rounded-t-[0.8em] border-[0.25em] border-b-0 border-ink',
                    fill,
                    height,
                  )}
                >
                  <p className="font-display">
                    <span className="block text-[3em]/none">{place}</span>
                    {columns.includes('points') && (
                      <span className="block text-[1.1em]/none">
                        {t('tournaments.pointCount', { points: holders[0]?.points ?? '' })}
                      </span>
                    )}
                  </p>
                </div>
              </li>
            )
          );
        })}
      </ol>
    </>
  );
}
