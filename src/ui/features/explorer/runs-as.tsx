import { noop } from 'es-toolkit';
import { type FormattedExecutionResult, print } from 'graphql';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { isToken } from '@/lib/page-protocol';
import { ViewerDocument, type ViewerQuery } from '@/ui/shared/api/generated/graphql';
import { Name } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

interface RunsAsProps {
  token: string | null;
  /** How many operations have been answered. Any of them may have ended the token. */
  answers: number;
}

/** Null if the token is no player's, and undefined if the server does not say. */
async function ownerOf(token: string): Promise<string | null | undefined> {
  if (!isToken(token)) return null;
  const response = await fetch('/graphql', {
    method: 'POST',
    credentials: 'omit',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify({ query: print(ViewerDocument) }),
  });
  const { data, errors } = (await response.json()) as FormattedExecutionResult<ViewerQuery>;
  return errors ? undefined : (data?.viewer?.user.name ?? null);
}

/** Says in whose name the next operation will run. */
export function RunsAs({ token, answers }: RunsAsProps): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  if (token !== null) return <RunsAsToken key={token} token={token} answers={answers} />;
  if (!viewer) return t('explorer.runsAsNobody');
  return t.rich('explorer.runsAsViewer', {
    name: () => <Name className="font-bold">{viewer.user.name}</Name>,
  });
}

function RunsAsToken({ token, answers }: RunsAsProps & { token: string }): ReactNode {
  const t = useTranslations();
  const [owner, setOwner] = useState<string | null>();
  useEffect(() => {
    const lookUp = (): void => void ownerOf(token).then(setOwner, noop);
    lookUp();
    // The token may have been revoked in another window.
    addEventListener('focus', lookUp);
    return () => removeEventListener('focus', lookUp);
  }, [token, answers]);

  if (owner === undefined) return t('explorer.runsWithToken');
  if (owner === null) return <b>{t('explorer.unknownToken')}</b>;
  return t.rich('explorer.runsAsOwner', { owner: () => <Name className="font-bold">{owner}</Name> });
}
