import type { ReactNode } from 'react';
import { ConfirmAddress } from './confirm-address';
import { loadLink } from './load-link';

export async function Verify({ token }: { token?: string }): Promise<ReactNode> {
  return <ConfirmAddress token={token} link={token ? await loadLink(token, 'VERIFY') : null} />;
}
