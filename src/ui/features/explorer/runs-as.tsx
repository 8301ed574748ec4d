import { noop } from 'es-toolkit';
import { type FormattedExecutionResult, print } from 'graphql';
import { type ReactNode, useEffect, useState } from 'react';
import { useT } from '#words';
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
  const t = useT();
  const viewer = useViewer();
  if (token !== null) return <RunsAsToken key={token} token={token} answers={answers} />;
  if (!viewer) return t('Reading needs no account; to play, run the SignUp tab.');
  return t.rich('What you run here is real, and runs as {name}.', {
    name: <Name className="font-bold">{viewer.user.name}</Name>,
  });
}

function RunsAsToken({ token, answers }: RunsAsProps & { token: string }): ReactNode {
  const t = useT();
  const [owner, setOwner] = useState<string | null>();
  useEffect(() => {
    const lookUp = (): void => void ownerOf(token).then(setOwner, noop);
    lookUp();
    // The token may have been revoked in another window.
    addEventListener('focus', lookUp);
    return () => removeEventListener('focus', lookUp);
  }, [token, answers]);

  if (owner === undefined) return t('What you run here uses the token in Headers.');
  if (owner === null) return <b>{t('The token in Headers belongs to no player.')}</b>;
  return t.rich('With the token in Headers, everything runs as {owner}.', {
    owner: <Name className="font-bold">{owner}</Name>,
  });
}
