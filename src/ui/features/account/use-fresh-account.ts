import { useApolloClient } from '@apollo/client/react';
import { noop } from 'es-toolkit';
import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent } from 'react';
import { SECOND } from '@/lib/time';
import { type AccountDetailsFragment, AccountDocument } from '@/ui/shared/api/generated/graphql';
import { onVisibilityChange } from '@/ui/shared/kit/visibility';

const LOOK_EVERY_MS = 5 * SECOND;

/** Apollo asks for `__typename` in the browser, which the server's copy lacks. */
function fingerprint(account: AccountDetailsFragment | null): string {
  return JSON.stringify(account, (key, value: unknown) => (key === '__typename' ? undefined : value));
}

/** Renders the page afresh when the account changes elsewhere, as when its address is confirmed on a phone. */
export function useFreshAccount(shown: AccountDetailsFragment | null): void {
  const client = useApolloClient();
  const router = useRouter();

  // It asks first, because a refresh that fails would replace the page with the browser's error.
  const look = useEffectEvent(async () => {
    if (!shown || document.hidden) return;
    const { data } = await client.query({ query: AccountDocument, fetchPolicy: 'no-cache' });
    if (data && fingerprint(data.viewer) !== fingerprint(shown)) router.refresh();
  });

  useEffect(() => {
    const lookQuietly = (): void => void look().catch(noop);
    const timer = setInterval(lookQuietly, LOOK_EVERY_MS);
    const stopListening = onVisibilityChange(lookQuietly);
    return () => {
      clearInterval(timer);
      stopListening();
    };
  }, []);
}
