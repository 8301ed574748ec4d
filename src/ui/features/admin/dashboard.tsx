import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { AdminOverviewDocument } from '@/ui/shared/api/generated/graphql';
import { Stat } from '@/ui/shared/kit/stat';
import { usePolledQuery } from '@/ui/shared/viewer/use-polled-query';
import { LogPanel } from './log-panel';
import { MailPanel } from './mail-panel';
import { PlayerPanels, Unloaded } from './player-panels';
import { PolicyPanel } from './policy-panel';
import { POLL_MS } from './rows';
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
