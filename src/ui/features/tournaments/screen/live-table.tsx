import { useSubscription } from '@apollo/client/react';
import { clsx } from 'clsx';
import { sortBy } from 'es-toolkit';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { StandingsFeedDocument } from '@/ui/shared/api/generated/graphql';
import { Icon } from '@/ui/shared/kit/icon';
import { EntrantName } from '../entrant-name';
import { isOnARun, RunFlame } from '../run-flame';

const ROWS_IN_A_COLUMN = 16;
const ROW_EM = 1.85;

interface LiveTableProps {
  code: string;
  /** How many to show, from the top. */
  rows: number;
  showRuns?: boolean;
  className?: string;
}

/** The standings, in which a row slides to its new place. Sized by the text around it. */
export function LiveTable({ code, rows, showRuns, className }: LiveTableProps): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { data } = useSubscription(StandingsFeedDocument, { variables: { code, first: rows } });
  if (!data) return <div />;
  const placed = data.tournamentUpdated.standings.nodes
    .filter(({ rank }) => rank !== null)
    .map((row, index) => ({ ...row, index }));
  const columns = Math.ceil(placed.length / ROWS_IN_A_COLUMN);
  const height = Math.ceil(placed.length / columns);
  return (
    <ol
      aria-label={t('tournaments.standings')}
      style={{ height: `${height * ROW_EM}em` }}
      className={clsx('relative isolate', className)}
    >
      {/* The rows keep one order in the document, as a row that is moved there would jump rather than slide. */}
      {sortBy(placed, [({ user }) => user.id]).map(({ index, rank, name, user, points, run, resting }) => (
        <li
          key={user.id}
          aria-posinset={index + 1}
          style={{
            width: `${100 / columns}%`,
            height: `${ROW_EM}em`,
            translate: `${Math.floor(index / height) * 100}% ${(index % height) * 100}%`,
            zIndex: placed.length - index,
          }}
          className="absolute pr-[0.3em] pb-[0.12em] transition-[translate] duration-700 ease-in-out"
        >
          <div
            className={clsx(
              'flex h-full items-center gap-[0.4em] overflow-clip rounded-[0.45em] border-[0.1em] border-ink pr-[0.45em]',
              rank === 1 && points > 0 ? 'bg-gold' : 'bg-cream',
            )}
          >
            <span className="grid h-full w-[1.6em] shrink-0 place-items-center bg-ink font-display text-cream">
              {rank}
            </span>
            <EntrantName entrant={{ name, user }} className="grow" />
            {resting && (
              <span role="img" aria-label={t('tournaments.screen.onABreak')} className="text-[0.8em]">
                <Icon name="pause" />
              </span>
            )}
            {showRuns && isOnARun({ run }) && <RunFlame key={run} run={run} />}
            <span key={`${points} points`} className="min-w-[1.2em] animate-pop text-right font-display">
              {format.number(points)}
            </span>
          </div>
        </li>
      ))}
    </ol>
  );
}
