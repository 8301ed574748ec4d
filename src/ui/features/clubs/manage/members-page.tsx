'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import {
  type ClubMemberFragment,
  LeaveClubDocument,
  OpenClubCorrespondenceDocument,
} from '@/ui/shared/api/generated/graphql';
import { Confirm } from '@/ui/shared/forms/confirm';
import { clubPath } from '@/ui/shared/games/game-path';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { GameButton } from '../game-button';
import { Monogram } from '../monogram';
import { MemberTools } from './member-tools';
import { goToClubs, OwnerTools, type Settings } from './owner-tools';

export function MembersPage({
  members,
  ...settings
}: Settings & { members: ClubMemberFragment[] }): ReactNode {
  const t = useTranslations();
  const { id, name, me } = settings.club;
  return (
    <Page
      title={<Name className="font-sans font-extrabold">{name}</Name>}
      lead={t('clubs.membersAndSettings')}
      actions={<LinkButton href={clubPath(id)}>{t('shared.backToClub')}</LinkButton>}
    >
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
        <Panel title={t('clubs.memberCount', { count: members.length })}>
          <p className="mb-2 text-muted">{t('clubs.correspondenceHint')}</p>
          <ul className="divide-y-2 divide-line/15">
            {members.map((member) => (
              <li key={member.user.id} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2.5">
                <Monogram name={member.name} />
                <p className="min-w-0 grow basis-16 text-lg/tight font-extrabold wrap-anywhere">
                  <Name>{member.name}</Name> {member.isOwner && <Badge>{t('clubs.owner')}</Badge>}
                </p>
                {me.isOwner && <MemberTools club={id} member={member} isMe={member.user.id === me.user.id} />}
                {member.user.id !== me.user.id && (
                  <GameButton
                    mutation={OpenClubCorrespondenceDocument}
                    variables={{ club: id, opponent: member.user.name }}
                    size="small"
                    variant="primary"
                    aria-label={t('clubs.challengeName', { name: isolate(member.name) })}
                  >
                    {t('clubs.challenge')}
                  </GameButton>
                )}
              </li>
            ))}
          </ul>
        </Panel>
        <div className="grid grid-cols-1 gap-6">
          {me.isOwner && <OwnerTools {...settings} />}
          <Panel title={t('clubs.leaving')}>
            <p className="mb-4 text-muted">{t('clubs.leaveCost')}</p>
            <Confirm
              opener={{ children: t('clubs.leave') }}
              title={t('clubs.leaveQuestion')}
              mutation={LeaveClubDocument}
              given={{ club: id }}
              submit={t('clubs.leaveYes')}
              onDone={goToClubs}
            >
              <p>{t(members.length === 1 ? 'clubs.leaveLast' : 'clubs.leaveCost')}</p>
            </Confirm>
          </Panel>
        </div>
      </div>
    </Page>
  );
}
