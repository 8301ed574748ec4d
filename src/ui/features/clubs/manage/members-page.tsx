'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import {
  type ClubMemberFragment,
  LeaveClubDocument,
  MakeClubOwnerDocument,
  OpenClubCorrespondenceDocument,
  RemoveMemberDocument,
  RenameMemberDocument,
} from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Confirm } from '@/ui/shared/forms/confirm';
import { GameButton } from '@/ui/shared/games/game-button';
import { clubPath } from '@/ui/shared/games/game-path';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { DialogButton } from '@/ui/shared/kit/dialog';
import { TextField } from '@/ui/shared/kit/fields';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { Monogram } from '../monogram';
import { goToClubs, OwnerTools, type Settings } from './owner-tools';

export function MembersPage(props: Settings & { members: ClubMemberFragment[] }): ReactNode {
  const t = useTranslations();
  const { members, ...settings } = props;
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

interface MemberToolsProps {
  club: string;
  member: ClubMemberFragment;
  isMe: boolean;
}

/** What an owner can do about one member. */
function MemberTools({ club, member, isMe }: MemberToolsProps): ReactNode {
  const t = useTranslations();

  const given = { club, userId: member.user.id };
  return (
    <DialogButton
      opener={{
        size: 'small',
        icon: 'settings',
        title: t('clubs.manageName', { name: isolate(member.name) }),
      }}
      title={<Name className="font-sans font-extrabold">{member.name}</Name>}
    >
      {(close) => (
        <div className="divide-y-2 divide-line/15 *:py-5 *:first:pt-0 *:last:pb-0">
          <ChangeForm given={given} onDone={close} mutation={RenameMemberDocument} submit={t('clubs.rename')}>
            <TextField label={t('clubs.nameInClub')} name="name" defaultValue={member.name} required />
          </ChangeForm>
          {!member.isOwner && (
            <ChangeForm
              given={given}
              onDone={close}
              mutation={MakeClubOwnerDocument}
              submit={t('clubs.makeOwner')}
              variant="secondary"
            >
              <p>{t('clubs.makeOwnerCost')}</p>
            </ChangeForm>
          )}
          {!isMe && (
            <ChangeForm
              given={given}
              onDone={close}
              mutation={RemoveMemberDocument}
              submit={t('clubs.remove')}
              variant="danger"
            >
              <p>{t('clubs.removeCost')}</p>
            </ChangeForm>
          )}
        </div>
      )}
    </DialogButton>
  );
}
