import { leaderOf } from '../round';
import { otherSeat, type Pair, SEATS } from '../seats';
import { owedRound, revealedCount } from './moves';
import type { GameState, GameWithPlayers } from './state';

/** The state in one sentence, from facts that anyone may know. */
export function describe({ game, host, guest }: GameWithPlayers, scores: Pair<number>): string {
  if (game.status === 'CANCELLED') {
    return game.endReason === 'ABANDONED'
      ? 'The game was cancelled because nobody played on.'
      : 'The game was cancelled.';
  }
  if (!guest) return `${host.name} is waiting for an opponent.`;
  if (!game.guestSeated) return `${host.name} has challenged ${guest.name}.`;
  if (game.status === 'WAITING') return `Waiting for ${host.name} and ${guest.name} to be ready.`;
  const names = [host.name, guest.name] as const;
  return game.status === 'ACTIVE' ? describePlay(game, names, scores) : describeResult(game, names, scores);
}

function scoreLine(scores: Pair<number>): string {
  return `${Math.max(...scores)}–${Math.min(...scores)}`;
}

function describePlay(game: GameState, names: Pair<string>, scores: Pair<number>): string {
  if (game.format === 'CORRESPONDENCE') {
    const owing = SEATS.filter((seat) => owedRound(game, seat) !== null);
    return `Waiting for ${owing.map((seat) => names[seat]).join(' and ')} to play.`;
  }
  const leader = leaderOf(scores);
  const standing = leader === null ? 'level at' : `${names[leader]} leads`;
  return `Round ${revealedCount(game) + 1}: ${standing} ${scoreLine(scores)}.`;
}

function describeResult(
  { winnerSeat, endReason }: GameState,
  names: Pair<string>,
  scores: Pair<number>,
): string {
  if (winnerSeat === null) return `${names[0]} and ${names[1]} drew ${scoreLine(scores)}.`;
  const [winner, loser] = [names[winnerSeat], names[otherSeat(winnerSeat)]];
  return endReason === 'RESIGNED'
    ? `${loser} resigned, so ${winner} won.`
    : `${winner} beat ${loser} ${scoreLine(scores)}.`;
}
