import { stored } from '@/ui/shared/kit/stored';
import { localPath } from '../local-path';

/** Where the player was going when they asked for a reset link. It waits here while they read their mail. */
export const storedNextAfterReset = stored({
  key: 'roshambo.next-after-reset',
  read: (value) => (typeof value === 'string' ? (localPath(value) ?? undefined) : undefined),
});
