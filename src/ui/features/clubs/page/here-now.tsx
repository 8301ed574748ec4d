import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import { OpenClubGameDocument } from '@/ui/shared/api/generated/graphql';
import { clubPath, gamePath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import type { ClubProps } from '../club';
import { GameButton } from '../game-button';
import { Monogram } from '../monogram';
import { gamesInPlay } from '../score-line';

export function HereNow({ club, className }: ClubProps & { className: string }): ReactNode {
  const t = useTranslations();
  const others = club.here.nodes.filter(({ user }) => user.id !== club.me.user.id);
  const inPlay = gamesInPlay(club);
  return (
    <Panel
      title={t('clubs.hereNow')}
      className={className}
      actions={
        <Link href={`${clubPath(club.id)}/members`} prefetch={false} className="link">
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
                  prefetch={false}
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
