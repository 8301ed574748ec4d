import { REMOVED_NAME } from './names/placeholders';
import { FIRST_RATING, type Rating } from './rating';
import type { Round } from './round';
import type { Seat } from './seats';
import { REMOVED_ENTRANT_ID } from './tournament/state';
import { type Weapon, WEAPONS } from './weapons';

/** Someone signs in to an account. A player of any other kind is moved by the server. */
export type UserKind = 'ACCOUNT' | 'HOUSE' | 'HOSTED';

export function isServerPlayer({ kind }: { kind: UserKind }): boolean {
  return kind !== 'ACCOUNT';
}

/** All that is public about a user. */
export interface Profile extends Rating {
  id: number;
  kind: UserKind;
  name: string;
  isBot: boolean;
  createdAt: Date;
  deletedAt: Date | null;
  /** False keeps them out of searches and lists of users, until they finish a public game. */
  listed: boolean;
  suspended: boolean;
  wins: number;
  losses: number;
  draws: number;
  streak: number;
  bestStreak: number;
  /** Rounds won, lost and drawn with rock, then with paper, then with scissors. */
  weaponTally: number[];
}

export const BLANK_RECORD = {
  suspended: false,
  wins: 0,
  losses: 0,
  draws: 0,
  streak: 0,
  bestStreak: 0,
  weaponTally: Array<number>(9).fill(0),
  ...FIRST_RATING,
};

/** Stands in a tournament for someone whom its host removed. Nobody can register the name. */
export const REMOVED_ENTRANT: Profile = {
  ...BLANK_RECORD,
  id: REMOVED_ENTRANT_ID,
  kind: 'ACCOUNT',
  name: REMOVED_NAME,
  isBot: false,
  listed: false,
  createdAt: new Date(0),
  deletedAt: new Date(0),
};

export interface WeaponRecord {
  weapon: Weapon;
  thrown: number;
  won: number;
  lost: number;
  drawn: number;
}

const OUTCOMES = ['won', 'lost', 'drawn'] as const;
type Outcome = (typeof OUTCOMES)[number];

function outcomeFor(seat: Seat, winnerSeat: Seat | null): Outcome {
  if (winnerSeat === null) return 'drawn';
  return winnerSeat === seat ? 'won' : 'lost';
}

function tallyIndex(weapon: Weapon, outcome: Outcome): number {
  return WEAPONS.indexOf(weapon) * OUTCOMES.length + OUTCOMES.indexOf(outcome);
}

export function weaponRecords({ weaponTally }: Profile): WeaponRecord[] {
  return WEAPONS.map((weapon) => {
    const [won = 0, lost = 0, drawn = 0] = weaponTally.slice(tallyIndex(weapon, 'won'));
    return { weapon, thrown: won + lost + drawn, won, lost, drawn };
  });
}

export interface PlayedGame {
  seat: Seat;
  winnerSeat: Seat | null;
  rounds: readonly Round[];
}

/** Adds a game to the counts of results and weapons. A `step` of -1 takes it out again. */
export function withCounts(
  profile: Profile,
  { seat, winnerSeat, rounds }: PlayedGame,
  step: 1 | -1,
): Profile {
  const add = (count: number, outcome: Outcome): number =>
    count + step * Number(outcomeFor(seat, winnerSeat) === outcome);
  const thrown = rounds.flatMap((round) => {
    const weapon = round.weapons[seat];
    return weapon ? tallyIndex(weapon, outcomeFor(seat, round.winnerSeat)) : [];
  });
  return {
    ...profile,
    wins: add(profile.wins, 'won'),
    losses: add(profile.losses, 'lost'),
    draws: add(profile.draws, 'drawn'),
    weaponTally: profile.weaponTally.map(
      (count, at) => count + step * thrown.filter((index) => index === at).length,
    ),
  };
}

/** The record and the streaks with one more game in them. */
export function withResult(profile: Profile, game: PlayedGame): Profile {
  const streak = game.winnerSeat === game.seat ? profile.streak + 1 : 0;
  return { ...withCounts(profile, game, 1), streak, bestStreak: Math.max(streak, profile.bestStreak) };
}
