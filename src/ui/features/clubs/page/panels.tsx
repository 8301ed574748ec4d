import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import { OpenClubGameDocument } from '@/ui/shared/api/generated/graphql';
import { GameButton } from '@/ui/shared/games/game-button';
import { clubPath, gamePath, tournamentPath } from '@/ui/shared/games/game-path';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { useAge } from '@/ui/shared/kit/format';
import { Link } from '@/ui/shared/kit/link';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import type { ClubProps } from '../club';
import { Monogram } from '../monogram';
import { Champion, gamesInPlay, ScoreLine } from '../results';

export function HereNow({ club, className }: ClubProps & { className: string }): ReactNode {
  const t = useTranslations();
  const others = club.here.nodes.filter(({ user }) => user.id !== club.me.user.id);
  const inPlay = gamesInPlay(club);
  return (
    <Panel
      title={t('clubs.hereNow')}
      className={className}
      actions={
        <Link href={`${clubPath(club.id)}/members`} className="link">
          {t('clubs.allMembers')}
        </Link>
      }
    >
      {others.length === 0 && <p className="mb-4 text-muted">{t('clubs.nobodyHere')}</p>}
      <ul className="-mx-2 -mt-2 mb-2 max-h-72 overflow-y-auto px-2 py-1 empty:hidden">
        {others.map(({ name, user }) => {
          const game = inPlay.find(({ players }) => players.some((player) => player.user.id === user.id));
          return (
            <li key={user.id} className="flex flex-wrap items-center gap-3 py-1.5">
              <Monogram name={name} />
              <span className="w-0 grow truncate text-lg font-extrabold">
                <Name>{name}</Name>
              </span>
              {game ? (
                <LinkButton
                  size="small"
                  href={gamePath(game)}
                  aria-label={t('clubs.watchName', { name: isolate(name) })}
                >
                  {t('shared.watch')}
                </LinkButton>
              ) : (
                <GameButton
                  mutation={OpenClubGameDocument}
                  variables={{ club: club.id, opponent: user.name }}
                  size="small"
                  variant="primary"
                  aria-label={t('clubs.playName', { name: isolate(name) })}
                >
                  {t('shared.play')}
                </GameButton>
              )}
            </li>
          );
        })}
      </ul>
      <div className="flex flex-col gap-3">
        <GameButton mutation={OpenClubGameDocument} variables={{ club: club.id }} size="small">
          {t('clubs.openGame')}
        </GameButton>
      </div>
    </Panel>
  );
}

const RESULTS_SHOWN = 6;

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
        {club.latestGames.slice(0, RESULTS_SHOWN).map((game) => (
          <li key={game.id}>
            <Link href={gamePath(game)} className="block rounded-lg pt-2 pb-1 text-lg hover:bg-sunken">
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

export function Tournaments({ club, className }: ClubProps & { className: string }): ReactNode {
  const t = useTranslations();
  const tournaments = [...club.coming.nodes, ...club.past.nodes];
  const allOfThem = `/tournaments?club=${club.id}`;
  return (
    <Panel
      title={t('frame.tournaments')}
      className={className}
      actions={
        <LinkButton size="small" href={allOfThem}>
          {t('clubs.hostOne')}
        </LinkButton>
      }
    >
      {tournaments.length === 0 && <p className="text-muted">{t('clubs.noTournaments')}</p>}
      <ul className="-my-2 divide-y-2 divide-line/15">
        {tournaments.map(({ code, name, status, startsAt, entrantCount, winnerName }) => (
          <li key={code} className="flex items-center justify-between gap-3 py-2">
            <div className="min-w-0">
              <Link
                // Without `results`, the page goes on to the tournament that followed.
                href={tournamentPath(code) + (status === 'FINISHED' ? '?results' : '')}
                className="text-lg link wrap-anywhere"
              >
                <Name>{name}</Name>
              </Link>
              <p className="text-sm text-muted">
                {t('clubs.playerCount', { count: entrantCount })}
                {status === 'OPEN' && startsAt && (
                  <>
                    {' · '}
                    <LocalTime moment={startsAt} form="minute" />
                  </>
                )}
              </p>
            </div>
            {status === 'OPEN' && <Badge tone="green">{t('clubs.coming')}</Badge>}
            {status === 'RUNNING' && <Badge tone="gold">{t('clubs.onNow')}</Badge>}
            {winnerName && (
              <p className="max-w-1/2 shrink-0 text-lg">
                <span className="sr-only">{t('clubs.champion')}</span>
                <Champion name={winnerName} />
              </p>
            )}
          </li>
        ))}
      </ul>
      {club.past.pageInfo.hasNextPage && (
        <Link href={allOfThem} className="mt-4 inline-block link">
          {t('clubs.earlierTournaments')}
        </Link>
      )}
    </Panel>
  );
}
