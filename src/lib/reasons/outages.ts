import type { RefusalEntries } from './entry';

export const OUTAGE_REASONS = {
  DATABASE_AWAY: {
    code: 'SERVICE_UNAVAILABLE',
    say: 'The database is not answering. Try again in a moment.',
  },
  NODE_STOPPING: {
    code: 'SERVICE_UNAVAILABLE',
    say: 'This node is stopping.',
  },
} satisfies RefusalEntries;
