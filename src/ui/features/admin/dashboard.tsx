import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { type Message, msg } from '@/lib/words/message';
import { AdminOverviewDocument } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { formatAge } from '@/ui/shared/kit/format';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Panel } from '@/ui/shared/kit/panel';
import { Stat } from '@/ui/shared/kit/stat';
import { Name } from '@/ui/shared/players/name';
import { usePolledQuery } from '@/ui/shared/viewer/use-polled-query';
import { PlayerPanels, Unloaded } from './player-panels';
import { PolicyPanel } from './policy-panel';
import { type Overview, POLL_MS, Rows } from './rows';
import { TournamentsPanel } from './tournaments-panel';

export function Dashboard(): ReactNode {
  const t = useT();
  const [after, setAfter] = useState<string | null>(null);
  const { data, error } = usePolledQuery(AdminOverviewDocument, { after }, POLL_MS);
  const { totals, admin } = data ?? {};
  if (!totals || !admin) return <Unloaded error={error} />;
  return (
    <>
      {Boolean(error) && <Unloaded error={error} />}
      <dl className="grid grid-cols-2 gap-4 md:grid-cols-4">
        <Stat label={t('Online')}>{t.count(admin.playersOnline)}</Stat>
        <Stat label={t('Games being played')}>{t.count(totals.gamesPlaying)}</Stat>
        <Stat label={t('Games finished')}>{t.count(totals.gamesFinished)}</Stat>
        <Stat label={t('Sign-ups in 24 hours')} note={t('{count, number} in all', { count: totals.users })}>
          {t.count(admin.signUpsInADay)}
        </Stat>
      </dl>
      <div className="grid items-start gap-6 lg:grid-cols-2">
        <div className="grid gap-6">
          <PlayerPanels />
        </div>
        <div className="grid gap-6">
          <PolicyPanel policy={admin.policy} />
          <TournamentsPanel tournaments={admin.tournaments} />
          <MailPanel mail={admin.stuckMail} />
          <LogPanel log={admin.log} isFirstPage={after === null} turnTo={setAfter} />
        </div>
      </div>
    </>
  );
}

const ACTIONS: Record<string, Message> = {
  RENAMED: msg('Renamed {subject} to {detail}'),
  SUSPENDED: msg('Suspended {subject}'),
  REINSTATED: msg('Lifted the suspension of {subject}'),
  REMOVED: msg('Removed an account'),
  VOIDED: msg('Voided the games of {subject} ({detail})'),
  GAVE_RESET_LINK: msg('Made a reset link for {subject}'),
  CANCELLED_TOURNAMENT: msg('Cancelled the tournament {subject} ({detail})'),
  TOOK_DOWN_TITLE: msg('Took down the title of the tournament {detail}'),
  OPENED_SIGN_UPS: msg('Opened sign-ups'),
  CLOSED_SIGN_UPS: msg('Closed sign-ups'),
  STARTED_FILTER: msg('Turned the name filter on'),
  STOPPED_FILTER: msg('Turned the name filter off'),
  CHANGED_WORDS: msg('Changed the refused words ({detail})'),
};

interface LogPanelProps {
  log: Overview['log'];
  isFirstPage: boolean;
  turnTo: (after: string | null) => void;
}

function LogPanel({ log: { nodes, pageInfo }, isFirstPage, turnTo }: LogPanelProps): ReactNode {
  const t = useT();
  return (
    <Panel title={t('Log')}>
      <Rows
        empty={t('None yet')}
        paging={{ isFirstPage, next: pageInfo.hasNextPage ? pageInfo.endCursor : null, turnTo }}
      >
        {nodes.map(({ at, kind, subject, detail }, place) => (
          <li key={place} className="wrap-anywhere">
            {t.rich(ACTIONS[kind] ?? kind, {
              subject: <Name>{subject ?? ''}</Name>,
              detail: <Name>{detail ?? ''}</Name>,
            })}
            <LocalTime moment={at} form="full" className="block text-sm text-muted" />
          </li>
        ))}
      </Rows>
    </Panel>
  );
}

function MailPanel({ mail }: { mail: Overview['stuckMail'] }): ReactNode {
  const t = useT();
  return (
    <Panel title={t('Stuck mail')}>
      <Rows empty={t('None just now.')}>
        {mail.map(({ user, kind, queuedAt, attempts, lastReply }, place) => (
          <li key={place} className="wrap-anywhere">
            <Name className="font-bold">{user.name}</Name> <Badge>{kind}</Badge>{' '}
            <span className="text-sm text-muted">
              {formatAge(t, queuedAt)} ·{' '}
              {t('{count, plural, one {# try} other {# tries}}', { count: attempts })}
            </span>
            <samp className="block text-sm">{lastReply}</samp>
          </li>
        ))}
      </Rows>
    </Panel>
  );
}
