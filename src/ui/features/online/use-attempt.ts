import { useState } from 'react';
import type { ApiError } from '@/ui/shared/api/api-error';
import { explain } from '@/ui/shared/api/explain';

interface Attempt {
  /** Does nothing while an earlier attempt is under way. */
  attempt: (work: () => Promise<unknown>) => void;
  busy: boolean;
  error: ApiError | null;
}

export function useAttempt(): Attempt {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError | null>(null);

  function attempt(work: () => Promise<unknown>): void {
    if (busy) return;
    setBusy(true);
    setError(null);
    void work()
      .catch((cause: unknown) => setError(explain(cause)))
      .finally(() => setBusy(false));
  }

  return { attempt, busy, error };
}
