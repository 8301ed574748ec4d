import { msg } from '../words/message';
import { type ValuesFor, word, type Wording } from './entry';

interface Both {
  host: string;
  guest: string;
}

interface Outcome {
  winner: string;
  loser: string;
}

interface Score {
  high: number;
  low: number;
}

/** What can be said of a game. A released reason keeps its name and values. */
export const SITUATIONS = {
  AWAITING_OPPONENT: msg<{ host: string }>('{host} is waiting for an opponent.'),
  CHALLENGED: msg<Both>('{host} has challenged {guest}.'),
  AWAITING_READINESS: msg<Both>('Waiting for {host} and {guest} to be ready.'),
  AWAITING_BOTH: msg<Both>('Waiting for {host} and {guest} to play.'),
  AWAITING_ONE: msg<{ player: string }>('Waiting for {player} to play.'),
  LEVEL: msg<{ round: number; score: number }>('Round {round}: level at {score}–{score}.'),
  LEADING: msg<{ round: number; leader: string } & Score>('Round {round}: {leader} leads {high}–{low}.'),
  WON: msg<Outcome & Score>('{winner} beat {loser} {high}–{low}.'),
  DRAWN: msg<Both & { score: number }>('{host} and {guest} drew {score}–{score}.'),
  RESIGNED: msg<Outcome>('{loser} resigned, so {winner} won.'),
  CANCELLED: msg('The game was cancelled.'),
  ABANDONED: msg('The game was cancelled because nobody played on.'),
  NOT_COMPLETED: msg('The game is not completed yet.'),
  FRIENDLY: msg('A friendly game touches no record or rating.'),
  VOIDED: msg('The site voided this game, so it counts for nothing.'),
  PLAYED_TOO_OFTEN: msg<{ max: number }>(
    'Only the first {max} games a day between the same two players are rated.',
  ),
} satisfies Record<string, Wording>;

type Reason = keyof typeof SITUATIONS;

export type Situation = { [R in Reason]: { reason: R; values: ValuesFor<(typeof SITUATIONS)[R]> } }[Reason];

export function inEnglish({ reason, values }: Situation): string {
  return word(SITUATIONS[reason], values);
}
