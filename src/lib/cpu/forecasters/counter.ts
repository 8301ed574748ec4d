import { type Move, stepsBetween } from '../moves';
import { fade, type Tally, tallyOf, total } from '../tally';
import type { Forecaster } from './forecaster';
import type { Anchor, Context } from './lenses';

/** Imagined sightings added to every total, so that one real sighting is not yet a certainty. */
const DOUBT = 2;

/**
 * Counts what the opponent has done in each situation, and expects more of the same.
 * `retention` is the share of a situation's counts that survives each new sighting.
 */
export function counter(context: Context, anchor: Anchor, retention: number): Forecaster {
  const bySituation: Tally[] = [];
  let counts: Tally = [0, 0, 0];
  let origin: Move = 0;

  return (turn) => {
    fade(counts, retention);
    counts[stepsBetween(origin, turn.opponent)] += 1;

    counts = bySituation[context(turn)] ??= [0, 0, 0];
    origin = anchor(turn);
    const sightings = total(counts);
    if (sightings === 0) return null;
    return tallyOf((move) => counts[stepsBetween(origin, move)] / (sightings + DOUBT));
  };
}
