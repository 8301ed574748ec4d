import { field, type Format } from '../local/format';
import { HOUSE, type HousePlayer } from './roster';

/** The house players who were beaten in one browser. */
export interface Progress {
  /** Their names. */
  beaten: readonly string[];
  /** The id of the user whose account has these wins; null until one has. */
  keptBy: string | null;
}

export const PROGRESS_FORMAT: Format<Progress> = {
  key: 'roshambo.ladder',
  read(value) {
    const [beaten, keptBy] = [field(value, 'beaten'), field(value, 'keptBy')];
    return {
      beaten: HOUSE.map(({ name }) => name).filter((name) => Array.isArray(beaten) && beaten.includes(name)),
      keptBy: typeof keptBy === 'string' ? keptBy : null,
    };
  },
};

/** Wins go with the name that kept them, so the next person at a shared computer starts afresh. */
export function beatenBy({ beaten, keptBy }: Progress, userId: string | undefined): readonly string[] {
  return keptBy === null || keptBy === userId ? beaten : [];
}

export function withWin(progress: Progress, userId: string | undefined, { name }: HousePlayer): Progress {
  return { beaten: [...new Set([...beatenBy(progress, userId), name])], keptBy: null };
}

/** The easiest who is not beaten. After a win, those above the loser come first. */
export function nextToBeat(beaten: readonly string[], justBeaten?: HousePlayer): HousePlayer | undefined {
  const above = justBeaten ? HOUSE.slice(HOUSE.indexOf(justBeaten) + 1) : [];
  return [...above, ...HOUSE].find((player) => player !== justBeaten && !beaten.includes(player.name));
}

/** Whom "Play now" meets. The last stays for a player who has beaten them all. */
export function opponentFor(beaten: readonly string[]): HousePlayer {
  return nextToBeat(beaten) ?? HOUSE[4];
}
