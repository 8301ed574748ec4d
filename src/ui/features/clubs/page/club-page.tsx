'use client';

import { useSubscription } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ClubFeedDocument, type ClubToShowQuery } from '@/ui/shared/api/generated/graphql';
import { clubPath } from '@/ui/shared/games/game-path';
import { useUnseenEndings } from '@/ui/shared/games/own-games';
import { LinkButton } from '@/ui/shared/kit/button';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { CodeSticker } from '@/ui/shared/sharing/code-sticker';
import { InviteLink } from '@/ui/shared/sharing/invite-link';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { Banner } from '../banner';
import { invitationPath, useLeaveWhenGone } from '../club';
import { NextThing } from './next-thing';
import { HereNow, Results, Tournaments } from './panels';
import { TablePanel } from './table-panel';

/** On a phone the panels of both columns form one column, sorted by their `order` classes. */
const COLUMN = 'contents min-w-0 flex-col gap-6 md:flex';

export function ClubPage({ initial }: { initial: NonNullable<ClubToShowQuery['club']> }): ReactNode {
  const t = useTranslations();
  const { id } = initial;
  const { data, error } = useSubscription(ClubFeedDocument, { variables: { id }, fetchPolicy: 'no-cache' });
  useLeaveWhenGone(error);
  const club = data?.clubUpdated ?? initial;
  const unseen = useUnseenEndings().filter(
    (game) => game.clubId === id && game.status === 'FINISHED' && !game.tournamentCode,
  );
  return (
    <div className="flex flex-col gap-5 sm:gap-6">
      <ConnectionBanner />
      <Banner name={club.name}>
        <Name>{club.me.name}</Name> · {t('clubs.memberCount', { count: club.memberCount })}
      </Banner>
      <NextThing club={club} unseen={unseen} />
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[6fr_5fr]">
        <div className={COLUMN}>
          <TablePanel club={club} initial={initial.table} className="order-2" />
          <Tournaments club={club} className="order-4" />
          <div className="order-6 flex flex-wrap gap-3 *:grow">
            <LinkButton href={`${clubPath(id)}/members`}>{t('clubs.membersAndSettings')}</LinkButton>
            <LinkButton href={`/bots?club=${id}`}>{t('clubs.botLeague')}</LinkButton>
            <LinkButton href={`${clubPath(id)}/screen`} target="_blank">
              {t('clubs.wallScreen')}
            </LinkButton>
          </div>
        </div>
        <div className={COLUMN}>
          <HereNow club={club} className="order-1" />
          <Results club={club} unseen={unseen} className="order-3" />
          <Panel
            id="invitation"
            title={t('clubs.invite')}
            className="order-5"
            actions={<CodeSticker code={club.code} data-testid="code" className="text-2xl" />}
          >
            <InviteLink path={invitationPath(club.code)} label={t('clubs.inviteLabel')} />
          </Panel>
        </div>
      </div>
    </div>
  );
}
