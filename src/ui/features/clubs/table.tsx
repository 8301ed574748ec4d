import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ClubTableFragment } from '@/ui/shared/api/generated/graphql';
import { Name } from '@/ui/shared/players/name';

export const COLUMNS = ['wins', 'draws', 'losses', 'points'] as const;
const MEDALS = ['bg-gold', 'bg-blue', 'bg-green'];

/** Sized by the text around it. The row of `myId` is marked. */
export function Table({ rows, myId }: { rows: ClubTableFragment['nodes']; myId?: string }): ReactNode {
  const t = useTranslations();
  return (
    <table className="w-full tabular-nums [&_:is(td,th)]:px-[0.35em] [&_:is(td,th)]:py-[0.22em] lg:[&_:is(td,th)]:px-[0.55em]">
      <thead className="border-b-3 border-line font-display text-[0.85em] **:font-normal">
        <tr>
          <th scope="col" aria-label={t('clubs.rank')}>
            #
          </th>
          <th scope="col" className="w-full text-left">
            {t('clubs.member')}
          </th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col" className="text-right whitespace-nowrap">
              <abbr title={t(`clubs.columns.${column}`)} className="no-underline">
                {t(`clubs.shortColumns.${column}`)}
              </abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="divide-y-2 divide-line/15">
        {rows.map(({ member, rank, ...figures }) => {
          const medal = figures.points > 0 && MEDALS[rank - 1];
          return (
            <tr key={member.user.id} className={clsx(member.user.id === myId && 'bg-gold/25')}>
              <td>
                <span
                  className={clsx(
                    'grid h-[1.7em] min-w-[1.7em] place-items-center rounded-full font-display leading-none',
                    medal && ['border-[0.13em] border-ink text-ink', medal],
                  )}
                >
                  {rank}
                </span>
              </td>
              <th scope="row" className="max-w-0 truncate text-left font-extrabold">
                <Name>{member.name}</Name>
              </th>
              {COLUMNS.map((column) => (
                <td
                  key={column}
                  className={clsx(
                    'text-right',
                    column === 'points' ? 'font-display text-[1.3em]/none' : 'text-muted',
                  )}
                >
                  {figures[column]}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
