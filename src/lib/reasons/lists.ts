import type { RefusalEntries } from './entry';

export const LIST_REASONS = {
  MIN_GAMES_WITH_RATING: {
    code: 'BAD_USER_INPUT',
    fields: ['minGames'],
    say: 'minGames goes with the RECORD order. RATING already waits for a rating to settle.',
  },
  BAD_CURSOR: {
    code: 'BAD_USER_INPUT',
    fields: ['after'],
    say: '"after" is not a cursor of this list. Pass its last pageInfo.endCursor.',
  },
} satisfies RefusalEntries;
