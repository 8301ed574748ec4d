import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SECOND } from '@/lib/time';
import { spacedCode } from '@/lib/tournament/code';
import {
  ClubSettingsDocument,
  type ClubSettingsQuery,
  DeleteClubDocument,
  RenameClubDocument,
  ReplaceClubCodeDocument,
  SetClubChatDocument,
} from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Confirm } from '@/ui/shared/forms/confirm';
import { Badge } from '@/ui/shared/kit/badge';
import { TextField } from '@/ui/shared/kit/fields';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { usePolledQuery } from '@/ui/shared/viewer/use-polled-query';

export interface Settings {
  club: NonNullable<ClubSettingsQuery['club']>;
  chatHosts: string[];
}

/** A full load, which leaves nothing of the club in the tab for Back to show. */
export function goToClubs(): void {
  location.replace('/c');
}

export function OwnerTools({ club, chatHosts }: Settings): ReactNode {
  const t = useTranslations();
  const given = { club: club.id };
  return (
    <>
      <Panel title={t('clubs.settings')}>
        <ChangeForm
          mutation={RenameClubDocument}
          given={given}
          submit={t('clubs.rename')}
          success={t('clubs.renamed')}
        >
          <TextField
            key={club.name}
            label={t('clubs.clubName')}
            name="name"
            defaultValue={club.name}
            required
          />
        </ChangeForm>
        <p className="mt-6 mb-3">{t('clubs.codeIs', { code: spacedCode(club.code) })}</p>
        <div className="flex flex-wrap gap-3">
          <Confirm
            opener={{ children: t('clubs.replaceCode') }}
            title={t('clubs.replaceCodeQuestion')}
            mutation={ReplaceClubCodeDocument}
            given={given}
            submit={t('clubs.replaceCodeYes')}
          >
            <p>{t('clubs.replaceCodeCost')}</p>
          </Confirm>
          <Confirm
            opener={{ children: t('clubs.delete'), variant: 'danger' }}
            title={t('clubs.deleteQuestion')}
            mutation={DeleteClubDocument}
            given={given}
            submit={t('clubs.deleteYes')}
            onDone={goToClubs}
          >
            <p>{t('clubs.deleteCost')}</p>
          </Confirm>
        </div>
      </Panel>
      <ChatPanel club={club} chatHosts={chatHosts} />
    </>
  );
}

function ChatPanel({ club, chatHosts }: Settings): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  // Posts go out in the background, so a failure shows some time after the address is saved.
  const { chat } = usePolledQuery(ClubSettingsDocument, { id: club.id }, 3 * SECOND).data?.club ?? club;
  const given = { club: club.id };
  return (
    <Panel
      title={t('clubs.chat')}
      actions={chat && <Badge tone={chat.stopped ? 'red' : 'green'}>{chat.host}</Badge>}
    >
      <div className="flex flex-col gap-4">
        <p className="text-muted">{t(chatHosts.length > 0 ? 'clubs.chatHint' : 'clubs.chatNotOffered')}</p>
        {chat?.lastFailure && (
          <Notice kind={chat.stopped ? 'error' : 'warning'}>
            {t(chat.stopped ? 'clubs.chatStopped' : 'clubs.chatFailed')}{' '}
            <code className="font-bold">{chat.lastFailure}</code>
            {chat.failedAt && <LocalTime moment={chat.failedAt} form="full" className="block text-sm" />}
          </Notice>
        )}
        {chatHosts.length > 0 && (
          <ChangeForm
            mutation={SetClubChatDocument}
            given={given}
            submit={t('clubs.chatSave')}
            success={chat && !chat.lastFailure && t('clubs.chatSaved')}
          >
            <TextField
              label={t('clubs.chatUrl')}
              hint={t('clubs.chatHosts', { hosts: format.list(chatHosts, { type: 'disjunction' }) })}
              name="url"
              inputMode="url"
              required
              spellCheck={false}
            />
          </ChangeForm>
        )}
        {chat && (
          <ChangeForm
            mutation={SetClubChatDocument}
            given={given}
            submit={t('clubs.chatOff')}
            variant="secondary"
          />
        )}
      </div>
    </Panel>
  );
}
