import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { msg } from '@/lib/words/message';
import type { RoomFragment } from '@/ui/shared/api/generated/graphql';
import { Button } from '@/ui/shared/kit/button';
import { Panel } from '@/ui/shared/kit/panel';
import { Rival } from '../rival';
import { useBoard } from '../use-room';
import { CrossTable, CsvButton } from './cross-table';

const COLUMNS = [
  { key: 'points', title: msg('Points'), short: msg('Pts|points') },
  { key: 'wins', title: msg('Wins'), short: msg('W|wins') },
  { key: 'draws', title: msg('Draws'), short: msg('D|draws') },
  { key: 'losses', title: msg('Losses'), short: msg('L|losses') },
  { key: 'netRounds', title: msg('Net rounds'), short: msg('+/−') },
] as const;

export function Results({ room }: { room: RoomFragment }): ReactNode {
  const t = useT();
  const board = useBoard(room.code);
  const [crossed, setCrossed] = useState(false);
  if (!board) return null;
  const standings = board.leaders.nodes;
  const roundRobin = room.format === 'ROUND_ROBIN';
  const columns = roundRobin ? COLUMNS : COLUMNS.slice(1, 2);
  return (
    <Panel
      title={t('Standings')}
      actions={
        roundRobin && (
          <div className="flex flex-wrap gap-2">
            <Button
              size="small"
              aria-pressed={crossed}
              variant={crossed ? 'primary' : 'secondary'}
              onClick={() => setCrossed(!crossed)}
            >
              {t('Cross table')}
            </Button>
            <CsvButton code={room.code} standings={standings} />
          </div>
        )
      }
    >
      {crossed ? (
        <CrossTable code={room.code} board={board} />
      ) : (
        <table className="w-full tabular-nums [&_:is(td,th)]:px-1.5 [&_:is(td,th)]:py-1.5">
          <thead className="border-b-3 border-line font-display **:font-normal">
            <tr>
              <th scope="col" aria-label={t('Rank')}>
                #
              </th>
              <th scope="col" className="w-full text-left">
                {t('Player')}
              </th>
              {columns.map(({ key, title, short }) => (
                <th key={key} scope="col" className="text-right whitespace-nowrap">
                  <abbr title={t(title)} className="no-underline">
                    {t(short)}
                  </abbr>
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="divide-y-2 divide-line/15">
            {standings.map((standing, place) => (
              <tr key={place} className={clsx(standing.user.id === room.me?.user.id && 'bg-gold/25')}>
                <td className="text-center font-display">{standing.rank}</td>
                <th scope="row" className="max-w-0 text-left">
                  <Rival user={standing.user} />
                </th>
                {columns.map(({ key }) => (
                  <td key={key} className={clsx('text-right', key === 'points' && 'font-bold')}>
                    {t.count(standing[key])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Panel>
  );
}
