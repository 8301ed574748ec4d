import type {
  Forfeit,
  MatchOutcome,
  PauseCause,
  TournamentFormat,
  TournamentStatus,
} from '@/lib/tournament/state';
import { enumOf } from '../declare';

export const TournamentFormatEnum = enumOf<TournamentFormat>('TournamentFormat', 'How entrants meet.', {
  KNOCKOUT: 'Winners go on and the others become their fans. For 2 to 512.',
  ROUND_ROBIN: 'Everyone plays everyone. For 2 to 32.',
  ARENA: 'As many games as each can play before the bell, with entry open throughout. For 2 to 1,000.',
});

export const TournamentStatusEnum = enumOf<TournamentStatus>(
  'TournamentStatus',
  'Where a tournament is in its life.',
  {
    OPEN: 'Anyone with the code can join.',
    RUNNING: 'Being played.',
    FINISHED: 'Its standings are final.',
    CANCELLED: 'Called off, or left unstarted or paused for 7 days.',
  },
);

export const MatchOutcomeEnum = enumOf<MatchOutcome>('MatchOutcome', 'How a match was settled.', {
  PLAYED: 'By its game.',
  BYE: 'There was no opponent.',
  WALKOVER: 'By absence, and with no winner if neither played. In an arena it scores nothing.',
  LOT: 'By chance, as a knockout needs a winner where the game gave none.',
});

export const ForfeitEnum = enumOf<Forfeit>('Forfeit', 'Why a player did not see a match through.', {
  ABSENT: 'They did not show up, or had left.',
  GAVE_UP: 'They showed up, and then resigned or let the game be called off.',
});

export const PauseCauseEnum = enumOf<PauseCause>('PauseCause', 'Why a tournament is paused.', {
  HOST: 'Its host paused it.',
  ABSENCE: "Nobody played most of a stage's matches.",
});
