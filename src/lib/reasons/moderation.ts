import { msg } from '../words/message';
import type { RefusalEntries } from './entry';

export const MODERATION_REASONS = {
  ACCOUNT_SUSPENDED: {
    code: 'FORBIDDEN',
    say: msg('This account is suspended. Ask whoever runs the site.'),
  },
  OPPONENT_SUSPENDED: {
    code: 'BAD_REQUEST',
    fields: ['opponent', 'gameId'],
    say: msg('That player is suspended, and cannot play for now.'),
  },
  SIGN_UPS_CLOSED: {
    code: 'FORBIDDEN',
    say: msg('This site is not taking new players just now. Those who have a name can still sign in.'),
  },
  NAME_RETIRED: {
    code: 'CONFLICT',
    fields: ['name'],
    say: msg('That name can no longer be used here. Pick another.'),
  },
  NAME_RESERVED: {
    code: 'CONFLICT',
    fields: ['name'],
    say: msg('That name could be taken for the site itself, so it is reserved. Pick another.'),
  },
  NAME_OBSCENE: {
    code: 'BAD_USER_INPUT',
    fields: ['name'],
    say: msg('That name has a word in it that this site does not allow. Pick another.'),
  },
  BAD_BLOCKED_WORDS: {
    code: 'BAD_USER_INPUT',
    fields: ['blockedWords'],
    say: msg<{ max: number; maxLength: number }>(
      'Give up to {max} words, each of up to {maxLength} printable characters and with a letter or digit.',
    ),
  },
} satisfies RefusalEntries;
