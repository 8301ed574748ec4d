import { msg } from '../words/message';
import type { RefusalEntries } from './entry';

export const LIST_REASONS = {
  MIN_GAMES_WITH_RATING: {
    code: 'BAD_USER_INPUT',
    fields: ['minGames'],
    say: msg('minGames goes with the RECORD order. RATING already waits for a rating to settle.'),
  },
  PERIOD_WITH_RATING: {
    code: 'BAD_USER_INPUT',
    fields: ['period'],
    say: msg(
      'A period goes with the RECORD order. A rating runs on from one period to the next, so RATING needs ALL_TIME.',
    ),
  },
  PREVIOUS_WITHOUT_PERIOD: {
    code: 'BAD_USER_INPUT',
    fields: ['previous'],
    say: msg('Nothing comes before ALL_TIME. Give "previous" a period of TODAY, THIS_WEEK or THIS_MONTH.'),
  },
  BAD_CURSOR: {
    code: 'BAD_USER_INPUT',
    fields: ['after'],
    say: msg('"after" is not a cursor of this list. Pass its last pageInfo.endCursor.'),
  },
  BAD_BEFORE_CURSOR: {
    code: 'BAD_USER_INPUT',
    fields: ['before'],
    say: msg('"before" is not a cursor of this list. Pass its last pageInfo.startCursor.'),
  },
  PAGING_BOTH_WAYS: {
    code: 'BAD_USER_INPUT',
    fields: ['after'],
    say: msg('"after" pages forwards, and "before" and "last" page backwards. Go one way at a time.'),
  },
} satisfies RefusalEntries;
