/** Both ends are near, so that neither an old lead nor an old rout outlasts a change in the opponent. */
const BEST_FORM = 20;
const WORST_FORM = -30;
const OUTPLAYED_BELOW = -10;

/** Knows when to retreat to random play, which nobody can beat, and when to come back. */
export class Nerve {
  private form = 0;

  get holds(): boolean {
    return this.form >= OUTPLAYED_BELOW;
  }

  /** Takes what the plan scored in a round, or would have scored had it been followed. */
  record(score: number): void {
    this.form = Math.min(BEST_FORM, Math.max(WORST_FORM, this.form + score));
  }
}
