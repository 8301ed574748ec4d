'use client';

import { ApolloClient, HttpLink, InMemoryCache } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState, useTransition } from 'react';
import { MINUTE } from '@/lib/time';
import type { MessageKey } from '@/lib/words/catalogue';
import { explain } from '@/ui/shared/api/explain';
import { AdminOverviewDocument } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { useAge } from '@/ui/shared/kit/format';
import { useHydrated } from '@/ui/shared/kit/hooks';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Card, Panel } from '@/ui/shared/kit/panel';
import { Stat } from '@/ui/shared/kit/stat';
import { Name, nameTag } from '@/ui/shared/players/name';
import { usePolledQuery } from '@/ui/shared/viewer/use-polled-query';
import { PlayerPanels } from './player-panels';
import { type Cursor, type Overview, POLL_MS, Rows, Unloaded } from './rows';
import { ClubsPanel, PolicyPanel, TournamentsPanel } from './site-panels';

function Dashboard(): ReactNode {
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

function LogPanel({ log: { nodes, pageInfo }, cursor }: { log: Overview['log']; cursor: Cursor }): ReactNode {
  const t = useTranslations();
  function sentenceFor({ kind, subject, detail }: (typeof nodes)[number]): ReactNode {
    const key = `admin.logKinds.${kind}` as MessageKey;
    return t.has(key)
      ? t.rich(key, { subject: nameTag(subject ?? ''), detail: nameTag(detail ?? '') })
      : kind;
  }

  return (
    <Panel title={t('admin.log')}>
      <Rows empty={t('admin.noneYet')} cursor={cursor} pageInfo={pageInfo}>
        {nodes.map((entry, place) => (
          <li key={place} className="wrap-anywhere">
            {sentenceFor(entry)}
            <LocalTime moment={entry.at} form="full" className="block text-sm text-muted" />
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

function clientWith(token: string): ApolloClient {
  return new ApolloClient({
    link: new HttpLink({
      uri: '/graphql',
      credentials: 'omit',
      headers: { authorization: `Bearer ${token}` },
      // Voiding many games takes a while.
      fetch: (url, options) => fetch(url, { ...options, signal: AbortSignal.timeout(MINUTE) }),
    }),
    cache: new InMemoryCache({ typePolicies: { Admin: { keyFields: [] } } }),
  });
}

/** The token is kept in memory only, so the next person at this browser does not get it. */
export function Gate(): ReactNode {
  const t = useTranslations();
  const [client, setClient] = useState<ApolloClient>();
  const [problem, setProblem] = useState<string>();
  const [busy, run] = useTransition();
  const hydrated = useHydrated();

  async function open(token: string): Promise<void> {
    const candidate = clientWith(token);
    try {
      await candidate.query({ query: AdminOverviewDocument });
      setClient(candidate);
    } catch (error) {
      const { reason, message } = explain(t, error);
      setProblem(
        reason === 'NEEDS_ADMIN_TOKEN' || reason === 'NOT_THE_OPERATOR' ? t('admin.wrongToken') : message,
      );
    }
  }

  if (client)
    return (
      <ApolloProvider client={client}>
        <Dashboard />
      </ApolloProvider>
    );
  return (
    <Card>
      <form
        method="post"
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          const token = new FormData(event.currentTarget).get('token') as string;
          run(() => open(token.trim()));
        }}
      >
        <TextField
          label={t('admin.adminToken')}
          name="token"
          type="password"
          autoComplete="current-password"
          required
          error={problem}
        />
        <Button type="submit" variant="primary" disabled={!hydrated} busy={busy}>
          {t('admin.open')}
        </Button>
      </form>
    </Card>
  );
}
