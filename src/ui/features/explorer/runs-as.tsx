import { noop } from 'es-toolkit';
import { type FormattedExecutionResult, print } from 'graphql';
import { type ReactNode, useEffect, useState } from 'react';
import { ViewerDocument, type ViewerQuery } from '@/ui/shared/api/generated/graphql';
import { Name } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

const TYPING_PAUSE_MS = 300;

/** Null if the token is no player's, and undefined if the server does not say. */
async function ownerOf(token: string): Promise<string | null | undefined> {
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
export function RunsAs({ token }: { token: string | null }): ReactNode {
  const viewer = useViewer();
  if (token !== null) return <RunsAsToken key={token} token={token} />;
  if (!viewer) return 'Reading needs no account; to play, run the SignUp tab.';
  return (
    <>
      What you run here is real, and runs as <Name className="font-bold">{viewer.user.name}</Name>.
    </>
  );
}

function RunsAsToken({ token }: { token: string }): ReactNode {
  const [owner, setOwner] = useState<string | null>();
  useEffect(() => {
    const timer = setTimeout(() => void ownerOf(token).then(setOwner, noop), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [token]);

  if (owner === undefined) return 'What you run here uses the token in Headers.';
  if (owner === null) return <b>The token in Headers belongs to no player.</b>;
  return (
    <>
      With the token in Headers, everything runs as <Name className="font-bold">{owner}</Name>.
    </>
  );
}
