import { isolate } from '../isolate';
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

/** What can be said of a game, in English. A released reason keeps its name and values. */
export const SITUATIONS = {
  AWAITING_OPPONENT: ({ host }: { host: string }) => `${host} is waiting for an opponent.`,
  CHALLENGED: ({ host, guest }: Both) => `${host} has challenged ${guest}.`,
  AWAITING_READINESS: ({ host, guest }: Both) => `Waiting for ${host} and ${guest} to be ready.`,
  AWAITING_BOTH: ({ host, guest }: Both) => `Waiting for ${host} and ${guest} to play.`,
  AWAITING_ONE: ({ player }: { player: string }) => `Waiting for ${player} to play.`,
  LEVEL: ({ round, score }: { round: number; score: number }) =>
    `Round ${round}: level at ${score}–${score}.`,
  LEADING: ({ round, leader, high, low }: { round: number; leader: string } & Score) =>
    `Round ${round}: ${leader} leads ${high}–${low}.`,
  WON: ({ winner, loser, high, low }: Outcome & Score) => `${winner} beat ${loser} ${high}–${low}.`,
  DRAWN: ({ host, guest, score }: Both & { score: number }) => `${host} and ${guest} drew ${score}–${score}.`,
  RESIGNED: ({ winner, loser }: Outcome) => `${loser} resigned, so ${winner} won.`,
  CANCELLED: 'The game was cancelled.',
  ABANDONED: 'The game was cancelled because nobody played on.',
  NOT_COMPLETED: 'The game is not completed yet.',
  FRIENDLY: 'A friendly game touches no record or rating.',
  VOIDED: 'The site voided this game, so it counts for nothing.',
  PLAYED_TOO_OFTEN: ({ max }: { max: number }) =>
    `Only the first ${max} games a day between the same two players are rated.`,
} satisfies Record<string, Wording>;

type Reason = keyof typeof SITUATIONS;

export type Situation = { [R in Reason]: { reason: R; values: ValuesFor<(typeof SITUATIONS)[R]> } }[Reason];

export function inEnglish({ reason, values }: Situation): string {
  // Every text among the values is a name.
  const isolated = Object.entries<unknown>({ ...values }).map(([key, value]) => [
    key,
    typeof value === 'string' ? isolate(value) : value,
  ]);
  return word(SITUATIONS[reason], Object.fromEntries(isolated) as object);
}
