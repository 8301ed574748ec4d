import Link from 'next/link';
import type { ReactNode } from 'react';
import { OwnTournamentsDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { Badge } from '@/ui/shared/kit/badge';
import { formatAge } from '@/ui/shared/kit/format';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { FreshOnReturn } from '@/ui/shared/lists/fresh-on-return';
import { Name } from '@/ui/shared/players/name';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { loadT } from '@/ui/shared/words/load';
import { CodeForm } from '../code-form';
import { FORMAT_NAMES, playerCount, STATUSES } from '../words';
import { NewTournament } from './new-tournament';

export async function Tournaments(): Promise<ReactNode> {
  const t = await loadT();
  const own = (await loadViewer()) ? (await serverQuery(OwnTournamentsDocument, {})).viewer?.tournaments : [];
  return (
    <Page
      title={t('Tournaments')}
      lead={t('Put a QR code on a big screen, and everyone plays from their phone.')}
    >
      <div className="grid items-start gap-6 md:grid-cols-2">
        <div className="grid gap-6">
          <CodeForm />
          {own && own.length > 0 && (
            <Panel title={t('Your tournaments')}>
              <ul className="divide-y-2 divide-line/15">
                {own.map(({ code, name, status, format, entrantCount, createdAt }) => (
                  <li key={code} className="flex items-center justify-between gap-3 py-2">
                    <div className="min-w-0">
                      <Link
                        href={tournamentPath(code)}
                        prefetch={false}
                        className="text-lg link wrap-anywhere"
                      >
                        <Name>{name}</Name>
                      </Link>
                      <p className="text-sm text-muted">
                        {[
                          t(FORMAT_NAMES[format]),
                          playerCount(t, entrantCount),
                          formatAge(t, createdAt),
                        ].join(' · ')}
                      </p>
                    </div>
                    <Badge tone={STATUSES[status][1]}>{t(STATUSES[status][0])}</Badge>
                  </li>
                ))}
              </ul>
            </Panel>
          )}
        </div>
        <ApiProvider>
          <NewTournament />
        </ApiProvider>
      </div>
      <FreshOnReturn renderingId={crypto.randomUUID()} />
    </Page>
  );
}
