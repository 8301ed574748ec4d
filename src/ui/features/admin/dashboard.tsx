import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { MessageKey } from '@/lib/words/catalogue';
import { AdminOverviewDocument } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { useAge } from '@/ui/shared/kit/format';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Panel } from '@/ui/shared/kit/panel';
import { Stat } from '@/ui/shared/kit/stat';
import { Name, nameTag } from '@/ui/shared/players/name';
import { usePolledQuery } from '@/ui/shared/viewer/use-polled-query';
import { ClubsPanel, TournamentsPanel } from './group-panels';
import { PlayerPanels } from './player-panels';
import { PolicyPanel } from './policy-panel';
import { type Cursor, type Overview, POLL_MS, Rows, Unloaded } from './rows';

export function Dashboard(): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const logCursor = useState<string | null>(null);
  const { data, error } = usePolledQuery(AdminOverviewDocument, { after: logCursor[0] }, POLL_MS);
  const { totals, admin } = data ?? {};
  if (!totals || !admin) return <Unloaded error={error} />;
  return (
    <>
      {Boolean(error) && <Unloaded error={error} />}
      <dl className="grid grid-cols-2 gap-4 md:grid-cols-4">
        <Stat label={t('admin.online')}>{format.number(admin.playersOnline)}</Stat>
        <Stat label={t('admin.gamesBeingPlayed')}>{format.number(totals.gamesPlaying)}</Stat>
        <Stat label={t('admin.gamesFinished')}>{format.number(totals.gamesFinished)}</Stat>
        <Stat label={t('admin.signUpsInADay')} note={t('admin.total', { count: totals.users })}>
          {format.number(admin.signUpsInADay)}
        </Stat>
      </dl>
      <div className="grid items-start gap-6 lg:grid-cols-2">
        <div className="grid gap-6">
          <PlayerPanels />
        </div>
        <div className="grid gap-6">
          <PolicyPanel policy={admin.policy} />
          <TournamentsPanel tournaments={admin.tournaments} />
          <ClubsPanel />
          <MailPanel mail={admin.stuckMail} />
          <LogPanel log={admin.log} cursor={logCursor} />
        </div>
      </div>
    </>
  );
}

const LOG_WORDS: Record<string, MessageKey> = {
  RENAMED: 'admin.logRenamed',
  SUSPENDED: 'admin.logSuspended',
  REINSTATED: 'admin.logReinstated',
  REMOVED: 'admin.logRemoved',
  VOIDED: 'admin.logVoided',
  GAVE_RESET_LINK: 'admin.logResetLink',
  CANCELLED_TOURNAMENT: 'admin.logCancelledTournament',
  TOOK_DOWN_TITLE: 'admin.logTookDownTitle',
  CLOSED_CLUB: 'admin.logClosedClub',
  OPENED_SIGN_UPS: 'admin.logSignUpsOpened',
  CLOSED_SIGN_UPS: 'admin.logSignUpsClosed',
  STARTED_BOTS: 'admin.logBotsOn',
  STOPPED_BOTS: 'admin.logBotsOff',
  STARTED_FILTER: 'admin.logFilterOn',
  STOPPED_FILTER: 'admin.logFilterOff',
  CHANGED_WORDS: 'admin.logChangedWords',
};

function LogPanel({ log: { nodes, pageInfo }, cursor }: { log: Overview['log']; cursor: Cursor }): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t('admin.log')}>
      <Rows empty={t('admin.noneYet')} cursor={cursor} pageInfo={pageInfo}>
        {nodes.map(({ at, kind, subject, detail }, place) => (
          <li key={place} className="wrap-anywhere">
            {LOG_WORDS[kind]
              ? t.rich(LOG_WORDS[kind], {
                  subject: nameTag(subject ?? ''),
                  detail: nameTag(detail ?? ''),
                })
              : kind}
            <LocalTime moment={at} form="full" className="block text-sm text-muted" />
          </li>
        ))}
      </Rows>
    </Panel>
  );
}

function MailPanel({ mail }: { mail: Overview['stuckMail'] }): ReactNode {
  const t = useTranslations();
  const ageOf = useAge();
  return (
    <Panel title={t('admin.stuckMail')}>
      <Rows empty={t('admin.noneJustNow')}>
        {mail.map(({ user, kind, queuedAt, attempts, lastReply }, place) => (
          <li key={place} className="wrap-anywhere">
            <Name className="font-bold">{user.name}</Name> <Badge>{kind}</Badge>{' '}
            <span className="text-sm text-muted">
              {ageOf(queuedAt)} · {t('admin.mailAttempts', { count: attempts })}
            </span>
            <samp className="block text-sm">{lastReply}</samp>
          </li>
        ))}
      </Rows>
    </Panel>
  );
}
