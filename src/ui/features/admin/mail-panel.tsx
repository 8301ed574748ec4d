import type { ReactNode } from 'react';
import { useT } from '#words';
import { Badge } from '@/ui/shared/kit/badge';
import { formatAge } from '@/ui/shared/kit/format';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { type Overview, Rows } from './rows';

export function MailPanel({ mail }: { mail: Overview['stuckMail'] }): ReactNode {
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
