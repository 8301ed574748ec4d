import { useQuery } from '@apollo/client/react';
import { debounce, noop } from 'es-toolkit';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useT } from '#words';
import { SECOND } from '@/lib/time';
import { explain } from '@/ui/shared/api/explain';
import { AdminOverviewDocument } from '@/ui/shared/api/generated/graphql';
import { onViewerChange } from '@/ui/shared/api/viewer-changes';
import { TextField } from '@/ui/shared/kit/fields';
import { Loading } from '@/ui/shared/kit/loading';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { Stat } from '@/ui/shared/kit/stat';
import { LogPanel } from './log-panel';
import { MailPanel } from './mail-panel';
import { PolicyPanel } from './policy-panel';
import { Rows } from './rows';
import { Subject } from './subject';
import { TournamentsPanel } from './tournaments-panel';

const REFRESH_EVERY_MS = 15 * SECOND;
const TYPING_PAUSE_MS = 250;

export function Desk(): ReactNode {
  const t = useT();
  const [prefix, setPrefix] = useState('');
  const [after, setAfter] = useState<string | null>(null);
  const search = useMemo(() => debounce(setPrefix, TYPING_PAUSE_MS), []);
  const {
    data: fresh,
    previousData,
    error,
    refetch,
  } = useQuery(AdminOverviewDocument, {
    variables: { prefix, after },
    fetchPolicy: 'no-cache',
    pollInterval: REFRESH_EVERY_MS,
    skipPollAttempt: () => document.hidden,
  });
  // Every form announces its success in this way.
  useEffect(() => onViewerChange(() => void refetch().catch(noop)), [refetch]);

  const { totals, admin } = fresh ?? previousData ?? {};
  const problem = error && <Notice kind="error">{explain(t, error).message}</Notice>;
  if (!totals || !admin) return problem ?? <Loading />;
  return (
    <>
      {problem}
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
          <Panel title={t('Players')}>
            <TextField
              label={t('Find a player')}
              type="search"
              dir="auto"
              autoComplete="off"
              placeholder={t('Start of a name')}
              onChange={({ target }) => search(target.value)}
            />
            <Rows empty={t('Nobody found')}>
              {admin.users.map((user) => (
                <Subject key={user.id} user={user} />
              ))}
            </Rows>
          </Panel>
          <Panel title={t('Likely farming')}>
            <Rows empty={t('None just now.')}>
              {admin.farming.map(({ user, wins, opponents }) => (
                <Subject
                  key={user.id}
                  user={user}
                  note={t(
                    '{wins, plural, one {# quick win} other {# quick wins}} over {opponents, plural, one {# new name that plays} other {# new names that play}} nobody else',
                    { wins, opponents },
                  )}
                />
              ))}
            </Rows>
          </Panel>
          <Panel title={t('Suspended')}>
            <Rows empty={t('None just now.')}>
              {admin.suspendedUsers.map((user) => (
                <Subject key={user.id} user={user} />
              ))}
            </Rows>
          </Panel>
        </div>
        <div className="grid gap-6">
          <PolicyPanel policy={admin.policy} />
          <TournamentsPanel tournaments={admin.tournaments} />
          <MailPanel mail={admin.stuckMail} />
          <LogPanel log={admin.log} isFirstPage={after === null} onTurn={setAfter} />
        </div>
      </div>
    </>
  );
}
