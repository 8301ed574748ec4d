import { type Round, scoresOf, settleRound } from '../round';
import { type Pair, type Seat, withSeat } from '../seats';
import type { Weapon } from '../weapons';

/** People throw on the last beat, so keys count for a moment after it. */
export const GRACE_MS = 200;
export const REVEAL_MS = 2200;
/** Time to take in the page, for a set that starts as it opens. */
export const LEAD_IN_MS = 1500;
const UNATTENDED_ROUNDS_TO_PAUSE = 2;

export interface SetRules {
  scoreLimit: number;
  roundSeconds: number;
  manualStart: boolean;
  /** Plays seat 1, and is asked before each countdown starts. Without it, two people play. */
  cpu?: { choose(): Weapon };
}

type Stage =
  | { kind: 'idle' }
  | { kind: 'lead-in'; until: number }
  | { kind: 'countdown'; deadline: number }
  /** Without `until`, the hands stay open until someone starts the next round. */
  | { kind: 'reveal'; round: Round; until?: number }
  | { kind: 'paused'; unattended?: boolean }
  | { kind: 'over'; winnerSeat: Seat; round?: Round };

export interface LocalSet {
  stage: Stage;
  rounds: readonly Round[];
  /** For the round not yet revealed. They are final, so a pause keeps them. */
  choices: Pair<Weapon | null>;
  /** Rounds in a row in which no person chose. */
  unattended: number;
  /** Known from the deciding reveal on. */
  winnerSeat: Seat | null;
}

export type SetAction =
  | { type: 'start' | 'lead-in' | 'pause' | 'restart' | 'tick' }
  | { type: 'choose'; seat: Seat; weapon: Weapon };

export const NEW_SET: LocalSet = {
  stage: { kind: 'idle' },
  rounds: [],
  choices: [null, null],
  unattended: 0,
  winnerSeat: null,
};

/** An action that does not apply returns the same set. */
export function advance(set: LocalSet, action: SetAction, now: number, rules: SetRules): LocalSet {
  const isDue = now >= (dueAt(set) ?? Infinity);
  switch (action.type) {
    case 'restart':
      return NEW_SET;
    case 'lead-in':
      return { ...NEW_SET, stage: { kind: 'lead-in', until: now + LEAD_IN_MS } };
    case 'start':
      if (isRunning(set)) return set;
      return openRound(set.winnerSeat === null ? { ...set, unattended: 0 } : NEW_SET, now, rules);
    case 'choose':
      if (set.stage.kind !== 'countdown' || isDue || set.choices[action.seat]) return set;
      return { ...set, choices: withSeat(set.choices, action.seat, action.weapon) };
    case 'pause':
      if (!isRunning(set)) return set;
      return ended(set) ?? { ...set, stage: { kind: 'paused' } };
    case 'tick':
      if (!isDue) return set;
      return set.stage.kind === 'countdown' ? reveal(set, now, rules) : carryOn(set, now, rules);
  }
}

/** When the set next needs a tick; undefined while it waits for a person. */
export function dueAt({ stage }: LocalSet): number | undefined {
  if (stage.kind === 'countdown') return stage.deadline + GRACE_MS;
  return 'until' in stage ? stage.until : undefined;
}

export function isRunning(set: LocalSet): boolean {
  return dueAt(set) !== undefined;
}

/** The score that wins: the limit, or one more than the leader has if the limit was lowered below that. */
export function winningScore(set: LocalSet, scoreLimit: number): number {
  const lead = Math.max(...scoresOf(set.rounds));
  return set.winnerSeat === null ? Math.max(scoreLimit, lead + 1) : lead;
}

function openRound(set: LocalSet, now: number, { roundSeconds, cpu }: SetRules): LocalSet {
  return {
    ...set,
    choices: withSeat(set.choices, 1, set.choices[1] ?? cpu?.choose() ?? null),
    stage: { kind: 'countdown', deadline: now + roundSeconds * 1000 },
  };
}

function reveal(set: LocalSet, now: number, rules: SetRules): LocalSet {
  const round = settleRound(set.rounds.length + 1, set.choices);
  const rounds = [...set.rounds, round];
  const decided = scoresOf(rounds).includes(winningScore(set, rules.scoreLimit));
  const attended = set.choices[0] ?? (rules.cpu ? null : set.choices[1]);
  return {
    stage: { kind: 'reveal', round, until: rules.manualStart && !decided ? undefined : now + REVEAL_MS },
    rounds,
    choices: NEW_SET.choices,
    unattended: attended ? 0 : set.unattended + 1,
    winnerSeat: decided ? round.winnerSeat : null,
  };
}

function carryOn(set: LocalSet, now: number, rules: SetRules): LocalSet {
  const over = ended(set);
  if (over) return over;
  if (set.unattended >= UNATTENDED_ROUNDS_TO_PAUSE)
    return { ...set, stage: { kind: 'paused', unattended: true } };
  return openRound(set, now, rules);
}

function ended(set: LocalSet): LocalSet | undefined {
  if (set.winnerSeat === null) return undefined;
  return { ...set, stage: { kind: 'over', winnerSeat: set.winnerSeat, round: set.rounds.at(-1) } };
}
