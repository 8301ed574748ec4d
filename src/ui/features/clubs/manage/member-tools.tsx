import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { isolate } from '@/lib/isolate';
import {
  type ClubMemberFragment,
  MakeClubOwnerDocument,
  RemoveMemberDocument,
  RenameMemberDocument,
} from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Button } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { TextField } from '@/ui/shared/kit/fields';
import { useHydrated } from '@/ui/shared/kit/hooks';
import { Icon } from '@/ui/shared/kit/icon';
import { Name } from '@/ui/shared/players/name';

interface MemberToolsProps {
  club: string;
  member: ClubMemberFragment;
  isMe: boolean;
}

/** What an owner can do about one member. */
export function MemberTools({ club, member, isMe }: MemberToolsProps): ReactNode {
  const t = useTranslations();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const form = { given: { club, userId: member.user.id }, onDone: close };
  const label = t('clubs.manageName', { name: isolate(member.name) });
  return (
    <>
      <Button
        size="small"
        aria-haspopup="dialog"
        aria-label={label}
        title={label}
        disabled={!useHydrated()}
        onClick={() => setOpen(true)}
      >
        <Icon name="settings" />
      </Button>
      <Dialog
        open={open}
        onClose={close}
        title={<Name className="font-sans font-extrabold">{member.name}</Name>}
      >
        <div className="divide-y-2 divide-line/15 *:py-5 *:first:pt-0 *:last:pb-0">
          <ChangeForm {...form} mutation={RenameMemberDocument} submit={t('clubs.rename')}>
            <TextField
              label={t('clubs.nameInClub')}
              name="name"
              defaultValue={member.name}
              required
              dir="auto"
              autoComplete="off"
            />
          </ChangeForm>
          {!member.isOwner && (
            <ChangeForm
              {...form}
              mutation={MakeClubOwnerDocument}
              submit={t('clubs.makeOwner')}
              variant="secondary"
            >
              <p>{t('clubs.makeOwnerCost')}</p>
            </ChangeForm>
          )}
          {!isMe && (
            <ChangeForm {...form} mutation={RemoveMemberDocument} submit={t('clubs.remove')} variant="danger">
              <p>{t('clubs.removeCost')}</p>
            </ChangeForm>
          )}
        </div>
      </Dialog>
    </>
  );
}
