import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ClubGameFragment } from '@/ui/shared/api/generated/graphql';
import { Name } from '@/ui/shared/players/name';
import type { ClubProps } from './club';

/** The live games that are being played. */
export function gamesInPlay({ unfinishedGames }: ClubProps['club']): ClubGameFragment[] {
  return unfinishedGames.filter(({ status, format }) => status === 'ACTIVE' && format === 'LIVE');
}

/** Two names with their score between them, sized by the text around it. A `secret` one hides the score. */
export function ScoreLine({ game, secret }: { game: ClubGameFragment; secret?: boolean }): ReactNode {
  const t = useTranslations();
  const [host, guest] = game.players;
  const winnerId = secret ? undefined : game.winner?.id;
  const weightOf = (id?: string): string => (winnerId && id === winnerId ? 'font-extrabold' : 'font-medium');
  return (
    <span className="grid grid-cols-[1fr_auto_1fr] items-center gap-[0.5em]">
      <span className={clsx('truncate text-right', weightOf(host?.user.id))}>
        <Name>{host?.name}</Name>
      </span>{' '}
      <span className="flex min-w-[3.6em] overflow-clip rounded-[0.45em] border-[0.12em] border-line bg-sunken text-center font-display *:grow *:px-[0.3em]">
        {secret ? (
          <span>{t('shared.vs')}</span>
        ) : (
          game.players.map(({ user, score }, seat) => (
            <span
              key={seat}
              className={clsx(
                user.id === winnerId && ['text-ink', seat === 0 ? 'bg-red' : 'bg-blue'],
                seat === 1 && 'border-l-[0.12em] border-line',
              )}
            >
              {seat === 1 && <span className="sr-only">–</span>}
              {score}
            </span>
          ))
        )}
      </span>{' '}
      <span className={clsx('truncate', weightOf(guest?.user.id))}>
        <Name>{guest?.name}</Name>
      </span>
    </span>
  );
}
