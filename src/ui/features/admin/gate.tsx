'use client';

import { ApolloClient, HttpLink, InMemoryCache } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState, useTransition } from 'react';
import { MINUTE } from '@/lib/time';
import { explain } from '@/ui/shared/api/explain';
import { AdminOverviewDocument } from '@/ui/shared/api/generated/graphql';
import { Button } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { useHydrated } from '@/ui/shared/kit/hooks';
import { Card } from '@/ui/shared/kit/panel';
import { Dashboard } from './dashboard';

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
