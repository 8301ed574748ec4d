import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ClubGameFragment, ClubTableFragment } from '@/ui/shared/api/generated/graphql';
import { ScoreBox } from '@/ui/shared/games/score-box';
import { RankTable } from '@/ui/shared/lists/rank-table';
import { Name } from '@/ui/shared/players/name';
import type { ClubProps } from './club';

export const COLUMNS = ['wins', 'draws', 'losses', 'points'] as const;

type Row = ClubTableFragment['nodes'][number];

/** Sized by the text around it. The row of `myId` is marked. */
export function Table({ rows, myId }: { rows: Row[]; myId?: string }): ReactNode {
  const t = useTranslations();
  return (
    <RankTable
      dense
      caption={t('clubs.table')}
      words={{ rank: t('clubs.rank'), name: t('clubs.member') }}
      rows={rows}
      isOwn={({ member }) => member.user.id === myId}
      earnsMedal={({ points }) => points > 0}
      nameCell={({ member }) => <Name className="font-extrabold">{member.name}</Name>}
      columns={COLUMNS.map((column) => ({
        title: t(`clubs.columns.${column}`),
        short: t(`clubs.shortColumns.${column}`),
        cell: (row: Row) => (
          <span className={column === 'points' ? 'font-display text-[1.3em]/none' : 'text-muted'}>
            {row[column]}
          </span>
        ),
      }))}
    />
  );
}

/** The live games that are being played. */
export function gamesInPlay({ unfinishedGames }: ClubProps['club']): ClubGameFragment[] {
  return unfinishedGames.filter(({ status, format }) => status === 'ACTIVE' && format === 'LIVE');
}

/** Two names with their score between them, sized by the text around it. A `secret` one hides the score. */
export function ScoreLine({ game, secret }: { game: ClubGameFragment; secret?: boolean }): ReactNode {
  const [host, guest] = game.players;
  const winnerId = secret ? undefined : game.winner?.id;
  const weightOf = (id?: string): string => (winnerId && id === winnerId ? 'font-extrabold' : 'font-medium');
  return (
    <span className="grid grid-cols-[1fr_auto_1fr] items-center gap-[0.5em]">
      <span className={clsx('truncate text-right', weightOf(host?.user.id))}>
        <Name>{host?.name}</Name>
      </span>{' '}
      <ScoreBox game={game} secret={secret} />{' '}
      <span className={clsx('truncate', weightOf(guest?.user.id))}>
        <Name>{guest?.name}</Name>
      </span>
    </span>
  );
}

/** Someone who won a month or a tournament, after a cup. */
export function Champion({ name }: { name: string }): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-[0.3em] font-extrabold">
      <svg
        aria-hidden
        viewBox="0 0 24 24"
        strokeLinejoin="round"
        className="size-[1.35em] shrink-0 fill-gold stroke-line stroke-2"
      >
        <path d="M7 5H2.5c0 4 1.5 6 5 6.5M17 5h4.5c0 4-1.5 6-5 6.5" className="fill-none" />
        <path d="M6.5 2.5h11V9c0 3-1.5 5-4 5.8V18h3v3.5h-9V18h3v-3.2C8 14 6.5 12 6.5 9z" />
      </svg>
      <Name className="truncate">{name}</Name>
    </span>
  );
}

/** `firstDay` is a date such as 2030-01-01. */
export function Month({ firstDay }: { firstDay: string }): ReactNode {
  return useFormatter().dateTime(new Date(firstDay), { month: 'long', year: 'numeric', timeZone: 'UTC' });
}
