import { revealedCount, scoresIn } from '../game/moves';
import type { EndedGame } from '../game/state';
import { otherSeat, type Pair, perSeat, type Seat, SEATS } from '../seats';
import { byLot } from './lots';
import { type Match, playersOf, type TournamentState } from './state';

/** How a match's game ended. One that was called off although both showed up was abandoned in play. */
export type Ending =
  | { finished: true; winnerSeat: Seat | null; scores: Pair<number>; resigned: boolean }
  | { finished: false; showedUp: Pair<boolean> };

export function endingOf(game: EndedGame): Ending {
  if (game.status === 'CANCELLED')
    return { finished: false, showedUp: game.fixture?.showedUp ?? [false, false] };
  const scores = scoresIn(game.moves, revealedCount(game));
  return { finished: true, winnerSeat: game.winnerSeat, scores, resigned: game.endReason === 'RESIGNED' };
}

type Rules = Pick<TournamentState, 'format' | 'seed'>;

export function settleBye({ format }: Rules, match: Match): Match {
  return { ...match, outcome: 'BYE', winnerId: format === 'KNOCKOUT' ? match.firstId : null };
}

export function settle(rules: Rules, match: Match, ending: Ending): Match {
  const idIn = (seat: Seat | null | undefined): number | null =>
    seat == null ? null : (playersOf(match)[seat] ?? null);
  const settled: Match = ending.finished
    ? {
        ...match,
        outcome: 'PLAYED',
        winnerId: idIn(ending.winnerSeat),
        scores: ending.scores,
        forfeits: perSeat((seat) => (ending.resigned && seat !== ending.winnerSeat ? 'GAVE_UP' : null)),
      }
    : {
        ...match,
        outcome: 'WALKOVER',
        winnerId: idIn(SEATS.find((seat) => ending.showedUp[seat] && !ending.showedUp[otherSeat(seat)])),
        forfeits: perSeat((seat) => {
          if (!ending.showedUp[seat]) return 'ABSENT';
          return ending.showedUp[otherSeat(seat)] ? 'GAVE_UP' : null;
        }),
      };
  if (settled.winnerId !== null || rules.format === 'ROUND_ROBIN') return settled;
  const [winnerId = null] = byLot(rules.seed, `stage ${match.stage}`, playersOf(match));
  return { ...settled, outcome: 'LOT', winnerId };
}

/** How many of their latest matches each entrant has missed in a row. A bye neither adds to that nor ends it. */
export function absences(matches: readonly Match[]): Map<number, number> {
  const missed = new Map<number, number>();
  for (const match of matches) {
    if (match.outcome === null || match.outcome === 'BYE') continue;
    playersOf(match).forEach((userId, seat) =>
      missed.set(userId, match.forfeits[seat] === 'ABSENT' ? (missed.get(userId) ?? 0) + 1 : 0),
    );
  }
  return missed;
}
