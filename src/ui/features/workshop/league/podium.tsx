import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { LeagueBotFragment } from '@/ui/shared/api/generated/graphql';
import { Name } from '@/ui/shared/players/name';
import { BotFace } from '../bot-face';
import { Lead } from '../lead';

const STEPS = [
  { column: 'col-start-2', face: 'size-18 sm:size-28', block: 'h-18 bg-gold sm:h-24' },
  { column: 'col-start-1', face: 'size-14 -rotate-6 sm:size-22', block: 'h-13 bg-cream sm:h-17' },
  { column: 'col-start-3', face: 'size-14 rotate-6 sm:size-22', block: 'h-10 bg-red sm:h-13' },
];

/** The first three, as a poster. The table says the same, so screen readers skip it. */
export function Podium({ bots }: { bots: LeagueBotFragment[] }): ReactNode {
  const placed = bots.filter(({ rank }) => rank !== null);
  if (placed.length < STEPS.length) return null;
  return (
    <div
      aria-hidden
      className="overflow-clip rounded-3xl border-4 border-ink bg-blue bg-[repeating-conic-gradient(at_50%_100%,#fff3_0_7.5deg,#fff0_0_15deg)] px-2 pt-4 text-ink shadow-poster dark:border-line"
    >
      <div className="mx-auto grid max-w-2xl grid-cols-3 items-end gap-2">
        {STEPS.map(({ column, face, block }, place) => {
          const bot = placed[place];
          return (
            bot && (
              <div
                key={bot.user.id}
                className={clsx('row-start-1 flex min-w-0 animate-pop flex-col items-center', column)}
              >
                <Name className="max-w-full truncate font-extrabold sm:text-2xl">{bot.user.name}</Name>
                <BotFace name={bot.user.name} className={face} />
                <p
                  className={clsx(
                    'grid w-full place-content-center rounded-t-xl border-3 border-b-0 border-ink font-display text-xl sm:text-3xl',
                    block,
                  )}
                >
                  <Lead of={bot.meanNet} decimals={1} />
                </p>
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
