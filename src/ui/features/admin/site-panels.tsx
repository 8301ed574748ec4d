import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { isolate } from '@/lib/isolate';
import {
  AdminCancelTournamentDocument,
  AdminChangeWordsDocument,
  AdminCloseClubDocument,
  AdminClubsDocument,
  AdminSetBotsDocument,
  AdminSetFilterDocument,
  AdminSetSignUpsDocument,
  AdminTakeDownTitleDocument,
} from '@/ui/shared/api/generated/graphql';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { ActionButton } from '@/ui/shared/forms/action-button';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Confirm } from '@/ui/shared/forms/confirm';
import { Toggle } from '@/ui/shared/forms/toggle';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { TextField } from '@/ui/shared/kit/fields';
import { Link } from '@/ui/shared/kit/link';
import { Panel } from '@/ui/shared/kit/panel';
import { Name, nameTag } from '@/ui/shared/players/name';
import { usePolledQuery } from '@/ui/shared/viewer/use-polled-query';
import { type Overview, POLL_MS, Rows } from './rows';

export function TournamentsPanel({ tournaments }: { tournaments: Overview['tournaments'] }): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t('admin.tournaments')}>
      <Rows empty={t('admin.noneJustNow')}>
        {tournaments.map(({ code, name, host, entrantCount }) => (
          <li key={code} className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2">
            <div className="min-w-0 wrap-anywhere">
              <Link href={tournamentPath(code)} target="_blank" className="link">
                <Name>{name}</Name>
              </Link>
              <p className="text-sm text-muted">
                <Name>{host.name}</Name> · {t('admin.playerCount', { count: entrantCount })}
              </p>
            </div>
            <TournamentActions code={code} />
          </li>
        ))}
      </Rows>
      <p className="mt-4 mb-2 text-muted">{t('admin.byCode')}</p>
      <TournamentActions />
    </Panel>
  );
}

/** Without a code, each asks for one. */
function TournamentActions({ code }: { code?: string }): ReactNode {
  const t = useTranslations();
  const codeField = code ? (
    <input type="hidden" name="code" value={code} />
  ) : (
    <TextField label={t('shared.code')} name="code" required />
  );
  return (
    <div className="flex flex-wrap gap-2">
      <Confirm
        opener={{ children: t('admin.takeDownTitle'), size: 'small' }}
        title={t('admin.takeDownQuestion')}
        mutation={AdminTakeDownTitleDocument}
        submit={t('admin.takeItDown')}
      >
        {codeField}
        <p>{t('admin.takeDownWarning')}</p>
      </Confirm>
      <Confirm
        opener={{ children: t('admin.cancel'), size: 'small' }}
        title={t('admin.cancelTheTournamentQuestion')}
        mutation={AdminCancelTournamentDocument}
        submit={t('admin.yesCancel')}
      >
        {codeField}
        <p>{t('admin.cancelWarning')}</p>
      </Confirm>
    </div>
  );
}

export function ClubsPanel(): ReactNode {
  const t = useTranslations();
  const cursor = useState<string | null>(null);
  const { data } = usePolledQuery(AdminClubsDocument, { after: cursor[0] }, POLL_MS);
  const { nodes = [], pageInfo } = data?.admin?.clubs ?? {};
  return (
    <Panel title={t('admin.clubs')}>
      <Rows empty={t('admin.noClubs')} cursor={cursor} pageInfo={pageInfo}>
        {nodes.map(({ id, name, memberCount, owners: [owner] }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2">
            <div className="min-w-0 wrap-anywhere">
              <Name className="font-bold">{name}</Name>
              <p className="text-sm text-muted">
                <Name>{owner?.name}</Name> · {t('admin.memberCount', { count: memberCount })}
              </p>
            </div>
            <Confirm
              opener={{ children: t('admin.closeClub'), size: 'small' }}
              title={t('admin.closeClubQuestion')}
              mutation={AdminCloseClubDocument}
              given={{ club: id }}
              submit={t('admin.closeClubYes')}
            >
              <p>{t.rich('admin.closeClubCost', { name: nameTag(name, 'font-bold') })}</p>
            </Confirm>
          </li>
        ))}
      </Rows>
    </Panel>
  );
}

export function PolicyPanel({ policy }: { policy: Overview['policy'] }): ReactNode {
  const t = useTranslations();
  const [typed, setTyped] = useState('');
  return (
    <Panel title={t('admin.policy')}>
      <div className="flex flex-col gap-4">
        <Toggle
          mutation={AdminSetSignUpsDocument}
          stored={policy.signUpsOpen}
          label={t('admin.signUpsOpen')}
          hint={t('admin.signUpsHint')}
        />
        <Toggle
          mutation={AdminSetBotsDocument}
          stored={policy.hostsBots}
          label={t('admin.hostBots')}
          hint={t('admin.hostBotsHint')}
        />
        <Toggle
          mutation={AdminSetFilterDocument}
          stored={policy.filterNames}
          label={t('admin.refuseObsceneNames')}
          hint={t('admin.filterHint')}
        />
        <ChangeForm
          mutation={AdminChangeWordsDocument}
          given={{ add: typed.split(/[,，、]/) }}
          submit={t('admin.addWords')}
          variant="secondary"
          onDone={() => setTyped('')}
        >
          <TextField
            label={t('admin.wordsToRefuse')}
            hint={t('admin.wordsHint')}
            required
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </ChangeForm>
        <ul className="flex flex-wrap gap-2 empty:hidden">
          {policy.blockedWords.map((word) => (
            <li key={word}>
              <ActionButton
                mutation={AdminChangeWordsDocument}
                variables={{ remove: [word] }}
                onDone={announceViewerChange}
                size="small"
                aria-label={t('admin.stopRefusingWord', { word: isolate(word) })}
              >
                <Name className="font-sans font-bold wrap-anywhere">{word}</Name> <span aria-hidden>×</span>
              </ActionButton>
            </li>
          ))}
        </ul>
      </div>
    </Panel>
  );
}
