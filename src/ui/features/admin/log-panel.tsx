import type { ReactNode } from 'react';
import { useT } from '#words';
import { type Message, msg } from '@/lib/words/message';
import { Button } from '@/ui/shared/kit/button';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Panel } from '@/ui/shared/kit/panel';
import { type Overview, Rows } from './rows';

const ACTIONS: Record<string, Message> = {
  RENAMED: msg('Renamed {subject} to {detail}'),
  SUSPENDED: msg('Suspended {subject}'),
  REINSTATED: msg('Lifted the suspension of {subject}'),
  REMOVED: msg('Removed {subject}'),
  VOIDED: msg('Voided the games of {subject} ({detail})'),
  GAVE_RESET_LINK: msg('Made a reset link for {subject}'),
  CANCELLED_TOURNAMENT: msg('Cancelled the tournament {subject} ({detail})'),
  OPENED_SIGN_UPS: msg('Opened sign-ups'),
  CLOSED_SIGN_UPS: msg('Closed sign-ups'),
  STARTED_FILTER: msg('Turned the name filter on'),
  STOPPED_FILTER: msg('Turned the name filter off'),
  CHANGED_WORDS: msg('Changed the refused words ({detail})'),
};

interface LogPanelProps {
  log: Overview['log'];
  isFirstPage: boolean;
  onTurn: (after: string | null) => void;
}

export function LogPanel({ log: { nodes, pageInfo }, isFirstPage, onTurn }: LogPanelProps): ReactNode {
  const t = useT();
  return (
    <Panel title={t('Log')}>
      <Rows empty={t('None yet')}>
        {nodes.map(({ at, kind, subject, detail }, place) => (
          <li key={place} className="wrap-anywhere">
            {t(ACTIONS[kind] ?? kind, { subject, detail })}
            <LocalTime moment={at} form="full" className="block text-sm text-muted" />
          </li>
        ))}
      </Rows>
      <div className="mt-3 flex gap-2 empty:hidden">
        {!isFirstPage && (
          <Button size="small" onClick={() => onTurn(null)}>
            {t('First page')}
          </Button>
        )}
        {pageInfo.hasNextPage && (
          <Button size="small" className="ml-auto" onClick={() => onTurn(pageInfo.endCursor)}>
            {t('Next')}
          </Button>
        )}
      </div>
    </Panel>
  );
}
