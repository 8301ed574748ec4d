import { revealedIn, type Sight } from '../house/sight';
import type { Weapon } from '../weapons';
import type { Fault } from './fault';
import type { Sandbox } from './sandbox';

/** A bot in a game that is played round by round. A fresh one catches up by playing the stored rounds again. */
export class SeatedBot {
  private seen: Sight = { own: '', opponent: '' };
  private answer: Weapon | Fault | null = null;

  constructor(private readonly sandbox: Sandbox) {}

  /** False if it has built on rounds that were never stored. */
  canFollow({ own, opponent }: Sight): boolean {
    return own.startsWith(this.seen.own) && opponent.startsWith(this.seen.opponent);
  }

  /** Asked for one round again, it answers the same. Rounds that are still hidden are not in its history. */
  choose(sight: Sight): Weapon | Fault {
    const thrown = this.seen.own.length;
    const revealed = revealedIn(sight, Math.min(thrown, sight.opponent.length));
    this.answer ??= this.sandbox.choose();
    for (let unseen = 0; unseen < sight.own.length - thrown; unseen += 1) {
      const round = revealed[unseen];
      if (round) this.sandbox.observe(round.own, round.opponent);
      this.answer = this.sandbox.choose();
    }
    this.seen = sight;
    return this.answer;
  }
}
