import type { ReactNode } from 'react';
import { useT } from '#words';
import { type Message, msg } from '@/lib/words/message';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { type Overview, Rows } from './rows';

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

export function LogPanel({ log: { nodes, pageInfo }, isFirstPage, turnTo }: LogPanelProps): ReactNode {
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
