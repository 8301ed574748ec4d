import type { MatchOutcome, TournamentFormat, TournamentStatus } from '@/lib/tournament/state';
import { enumOf } from '../declare';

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
