import { type Move, rotate, stepsBetween } from './moves';
import { fade, type Tally } from './tally';

/** A source of guesses at a player's next move, with its track record. */
export class Guesser {
  guess: Move | null = null;
  /** What it would have won by expecting its guess, and its guess rotated by one and by two steps. */
  readonly scores: Tally = [0, 0, 0];

  /** `retention` is the share of a score that survives each round. */
  settle(played: Move, retention: number): void {
    fade(this.scores, retention);
    if (this.guess === null) return;
    // Expecting the move played wins, and expecting one step further loses.
    const right = stepsBetween(this.guess, played);
    this.scores[right] += 1;
    this.scores[rotate(right, 1)] -= 1;
  }
}
