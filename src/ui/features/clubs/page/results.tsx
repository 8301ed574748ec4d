import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { gamePath } from '@/ui/shared/games/game-path';
import { useAge } from '@/ui/shared/kit/format';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Panel } from '@/ui/shared/kit/panel';
import type { ClubProps } from '../club';
import { ScoreLine } from '../score-line';

const SHOWN = 6;

interface ResultsProps extends ClubProps {
  /** The viewer played in these, and has yet to see how they ended. */
  unseen: { id: string }[];
  className: string;
}

export function Results({ club, unseen, className }: ResultsProps): ReactNode {
  const t = useTranslations();
  const age = useAge();
  return (
    <Panel title={t('clubs.latestResults')} className={className}>
      {club.latestGames.length === 0 && <p className="text-muted">{t('clubs.noResults')}</p>}
      <ul className="-my-2 divide-y-2 divide-line/15">
        {club.latestGames.slice(0, SHOWN).map((game) => (
          <li key={game.id}>
            <Link
              href={gamePath(game)}
              prefetch={false}
              className="block rounded-lg pt-2 pb-1 text-lg hover:bg-sunken"
            >
              <ScoreLine game={game} secret={unseen.some(({ id }) => id === game.id)} />{' '}
              <span className="block text-center text-xs/5 text-muted">
                {game.voided
                  ? t('shared.voided')
                  : game.endedAt && (
                      <LocalTime moment={game.endedAt} form="full">
                        {age(game.endedAt)}
                      </LocalTime>
                    )}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
