import { msg } from '../words/message';
import type { RefusalEntries } from './entry';

export const OUTAGE_REASONS = {
  DATABASE_AWAY: {
    code: 'SERVICE_UNAVAILABLE',
    say: msg('The database is not answering. Try again in a moment.'),
  },
  DATABASE_BUSY: {
    code: 'SERVICE_UNAVAILABLE',
    say: msg('The database is busy, and nothing was changed. Try again.'),
  },
  DISK_FULL: {
    code: 'SERVICE_UNAVAILABLE',
    say: msg('The server has run out of disk space. Try again once its operator has made room.'),
  },
  TEXT_NOT_STORABLE: {
    code: 'BAD_USER_INPUT',
    say: msg("That has a character which this site's database cannot store."),
  },
  NODE_STARTING: {
    code: 'SERVICE_UNAVAILABLE',
    say: msg('Roshambo is starting.'),
  },
  NODE_STOPPING: {
    code: 'SERVICE_UNAVAILABLE',
    say: msg('This node is stopping.'),
  },
} satisfies RefusalEntries;
