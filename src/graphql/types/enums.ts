import { mapValues } from 'es-toolkit';
import { registerEnumType } from 'type-graphql';
import type { RankingPeriod } from '@/lib/calendar';
import type { EndReason, GameFormat, GameStatus } from '@/lib/game/state';
import type { PlayerKind, RankingOrder } from '@/lib/ranking';
import type { MatchOutcome, TournamentFormat, TournamentStatus } from '@/lib/tournament/state';
import type { Weapon } from '@/lib/weapons';
import type { LinkPurpose } from '@/services/users/links';

function enumOf<Value extends string>(
  name: string,
  description: string,
  meanings: Record<Value, string>,
): object {
  const values: Record<string, string> = mapValues(meanings, (_, value) => value);
  registerEnumType(values, {
    name,
    description,
    valuesConfig: mapValues(meanings, (description) => ({ description })),
  });
  return values;
}

export const WeaponEnum = enumOf<Weapon>('Weapon', 'What a player throws.', {
  ROCK: 'Beats scissors.',
  PAPER: 'Beats rock.',
  SCISSORS: 'Beats paper.',
});

export const GameFormatEnum = enumOf<GameFormat>('GameFormat', 'How a game is paced.', {
  LIVE: 'Played together against a countdown, until someone reaches the score limit.',
  CORRESPONDENCE: 'Each player fills a set number of rounds in their own time; all are revealed at the end.',
});

export const GameStatusEnum = enumOf<GameStatus>('GameStatus', 'Where a game is in its life.', {
  WAITING: 'A live game before both seats are taken and both players are ready.',
  ACTIVE: 'Being played.',
  FINISHED: 'Ended with a win or a draw, which counts.',
  CANCELLED: 'Ended without a result.',
});

export const EndReasonEnum = enumOf<EndReason>('EndReason', 'Why a game ended.', {
  SCORE_LIMIT: 'A player reached the score limit.',
  ALL_ROUNDS_PLAYED: 'The last round was played: the agreed one by correspondence, the 500th live.',
  RESIGNED: 'A player gave up, which is a loss.',
  CANCELLED: 'A player cancelled it or declined the invitation.',
  ABANDONED: 'Nobody played on.',
});

export const RankingOrderEnum = enumOf<RankingOrder>('RankingOrder', 'What a ranking is sorted by.', {
  RECORD: 'Higher win ratio, then fewer losses, then more wins. Needs a decided game.',
  RATING: 'Higher Glicko-2 rating. Needs a settled rating.',
});

export const LinkPurposeEnum = enumOf<LinkPurpose>('LinkPurpose', 'What a link does.', {
  VERIFY: 'Confirms an address, through `verifyEmail`.',
  RESET: 'Sets a password, through `resetPassword`.',
});

export const RankingPeriodEnum = enumOf<RankingPeriod>(
  'RankingPeriod',
  "Which games a ranking counts, by when they ended in the site's time zone.",
  {
    ALL_TIME: 'Every game.',
    TODAY: 'Since midnight.',
    THIS_WEEK: 'Since Monday.',
    THIS_MONTH: 'Since the first of the month.',
  },
);

export const PlayerKindEnum = enumOf<PlayerKind>(
  'PlayerKind',
  'Who is ranked. Their games count whomever they played.',
  {
    EVERYONE: 'People and bots together.',
    PEOPLE: 'Users without `isBot`.',
    BOTS: 'Users with `isBot`.',
  },
);

export const TournamentFormatEnum = enumOf<TournamentFormat>('TournamentFormat', 'How entrants meet.', {
  KNOCKOUT: 'Winners go on and the others become their fans. For 2 to 512.',
  ROUND_ROBIN: 'Everyone plays everyone. For 2 to 32.',
});

export const TournamentStatusEnum = enumOf<TournamentStatus>(
  'TournamentStatus',
  'Where a tournament is in its life.',
  {
    OPEN: 'Anyone with the code can join.',
    RUNNING: 'Being played.',
    FINISHED: 'It has a winner.',
    CANCELLED: 'Called off, or never started.',
  },
);

export const MatchOutcomeEnum = enumOf<MatchOutcome>('MatchOutcome', 'How a match was settled.', {
  PLAYED: 'By its game.',
  BYE: 'There was no opponent.',
  WALKOVER: 'By absence. In a round robin both may lose so.',
  LOT: 'By chance, as a knockout needs a winner where the game gave none.',
});
