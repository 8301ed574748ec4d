import { chunk, range } from 'es-toolkit';
import { fieldOf, type TournamentFormat, type TournamentState } from './state';
import { isHouse } from '../house/roster';

/** Two users' ids, or one and null for a bye. */
export type Pairing = readonly [number, number | null];

export function stageCount(format: TournamentFormat, entrants: number): number {
  if (format === 'KNOCKOUT') return Math.ceil(Math.log2(entrants));
  return entrants % 2 === 0 ? entrants - 1 : entrants;
}

/** Who meets whom in the stage after the current one, by slot. */
export function nextPairings(tournament: TournamentState): Pairing[] {
  const { format, stage, matches } = tournament;
  const drawn = fieldOf(tournament).map(({ userId }) => userId);
  if (format === 'ROUND_ROBIN') return turnOfTheCircle(drawn, stage);
  if (stage === 0) return firstOfKnockout(drawn, 2 ** (stageCount(format, drawn.length) - 1));
  const winners = matches.flatMap((match) => (match.stage === stage ? (match.winnerId ?? []) : []));
  return chunk(winners, 2).map(pairing);
}

/** Halving again and again spreads the byes evenly, so that each finalist comes from half of the room. */
function firstOfKnockout(drawn: number[], slots: number): Pairing[] {
  if (slots === 1) return [pairing(drawn)];
  const halves = chunk(drawn, Math.ceil(drawn.length / 2));
  return halves.flatMap((half) => firstOfKnockout(half, slots / 2));
}

/** All but one sit in a circle that turns once a stage. Whoever is at its head meets that one, or else sits out. */
function turnOfTheCircle(drawn: number[], turn: number): Pairing[] {
  const size = stageCount('ROUND_ROBIN', drawn.length);
  const at = (offset: number): number => drawn[(turn + offset + size) % size] as number;
  const across = range(1, (size + 1) / 2).map((offset): Pairing => [at(offset), at(-offset)]);
  return [...across, [at(0), drawn[size] ?? null]];
}

function pairing([first, second]: number[]): Pairing {
  return [first as number, second ?? null];
}

/** The house takes the second seat against anyone else, as it does in every game. */
export function houseSecond([first, second]: Pairing): Pairing {
  return second !== null && isHouse(first) ? [second, first] : [first, second];
}
