import { type Profile, REMOVED_ENTRANT } from '../profile';
import type { Situation } from '../reasons/situations';
import type { Round } from '../round';
import { sealedText, sealOf } from '../seal';
import { perSeat, type Seat } from '../seats';
import { msBetween } from '../time';
import type { Weapon } from '../weapons';
import { leaverOf, mayCancel } from './leave';
import {
  hiddenWeapons,
  owedRound,
  revealedCount,
  revealedRounds,
  scoresIn,
  seatOwedByServer,
  weaponIn,
} from './moves';
import { isReady } from './seating';
import { situationOf, whyUnrated } from './situation';
import {
  type EndReason,
  type GameFormat,
  type GameState,
  type GameStatus,
  type GameWithPlayers,
  hasEnded,
  isInRound,
  seatOf,
  setsWon,
  winnerSeatOf,
} from './state';

interface PlayerView {
  user: Profile;
  name: string;
  score: number;
  ready: boolean;
  hiddenMoves: number;
  setsWon: number;
  ratingChange: number | null;
}

export interface RoundView extends Round {
  sealedText: () => string | null;
}

export interface GameView {
  id: string;
  version: number;
  format: GameFormat;
  status: GameStatus;
  players: PlayerView[];
  invited: Profile | null;
  listed: boolean;
  friendly: boolean;
  voided: boolean;
  accepted: boolean;
  clubId: string | null;
  invitedName: string | null;
  /** Its tournament's code. The API shows it only through `Audiences.codeOf`. */
  fixtureCode: string | null;
  /** Whether the viewer is known to have that code already. */
  holdsCode: boolean;
  showUpMs: number | null;
  totalRounds: number | null;
  scoreLimit: number | null;
  roundSeconds: number | null;
  currentRound: number | null;
  remainingMs: number | null;
  /** Built on request, so that a move costs no more in a long game. */
  revealedRounds: (last?: number) => RoundView[];
  lastRound: RoundView | null;
  seal: string | null;
  mySeat: Seat | null;
  myNextRound: number | null;
  myHiddenWeapons: Weapon[];
  canCancel: boolean;
  winner: Profile | null;
  endReason: EndReason | null;
  endedBy: Profile | null;
  unrated: Situation | null;
  rematchId: string | null;
  rematchOf: string | null;
  situation: Situation;
  createdAt: Date;
  endedAt: Date | null;
}

/** What this viewer may see of a game. It is built field by field, so that no hidden weapon slips out. */
export function viewFor(
  stored: GameWithPlayers,
  viewerId: number | null,
  now: Date,
  holdsCode = false,
): GameView {
  const source = withoutRemovedNames(stored);
  const { game, host, guest } = source;
  const revealed = revealedCount(game);
  const scores = scoresIn(game.moves, revealed);
  const ended = hasEnded(game) ? game : null;
  const live = game.format === 'LIVE' ? game : null;
  const profileIn = (seat: Seat | null): Profile | null => (seat === null ? null : seat === 0 ? host : guest);
  const mySeat = seatOf(game, viewerId);
  const amInvited = viewerId !== null && viewerId === game.guestId;
  // Only members are ever shown a club's game.
  const inGroup = holdsCode || mySeat !== null || game.audience === 'CLUB';
  const names = perSeat((seat) => {
    const user = profileIn(seat);
    const isShown = inGroup && !user?.deletedAt && !game.fixture?.removed[seat];
    return (isShown ? game.groupNames[seat] : null) ?? user?.name ?? '';
  });
  const playerIn = (seat: Seat, user: Profile): PlayerView => ({
    user,
    name: names[seat],
    score: scores[seat],
    ready: isReady(game, seat, now),
    hiddenMoves: game.moves[seat].length - revealed,
    setsWon: setsWon(game, seat),
    ratingChange: game.status === 'FINISHED' && !game.voided ? (game.ratingChanges?.[seat] ?? null) : null,
  });
  const roundViews = (last?: number): RoundView[] =>
    revealedRounds(game, last).map(({ number, weapons, winnerSeat }) => ({
      number,
      weapons,
      winnerSeat,
      sealedText: () => sealedTextIn(game, number),
    }));

  return {
    id: game.id,
    version: game.version,
    format: game.format,
    status: game.status,
    players: guest && game.guestSeated ? [playerIn(0, host), playerIn(1, guest)] : [playerIn(0, host)],
    invited: game.guestSeated ? null : guest,
    invitedName: game.guestSeated || !guest ? null : names[1],
    clubId: game.clubId,
    listed: live?.listed ?? false,
    friendly: game.friendly,
    voided: game.status === 'FINISHED' && game.voided,
    accepted: live || game.status === 'FINISHED' ? game.guestSeated : 'accepted' in game && game.accepted,
    fixtureCode: game.fixture?.tournamentCode ?? null,
    holdsCode: holdsCode || mySeat !== null,
    showUpMs: game.fixture && game.status === 'WAITING' ? Math.max(0, msBetween(now, game.expiresAt)) : null,
    totalRounds: game.totalRounds,
    scoreLimit: live && live.scoreLimit,
    roundSeconds: live && live.roundSeconds,
    currentRound: isInRound(game) ? revealed + 1 : null,
    remainingMs: isInRound(game) ? Math.max(0, msBetween(now, game.roundEndsAt)) : null,
    revealedRounds: roundViews,
    lastRound: roundViews(1)[0] ?? null,
    seal: openSeal(game),
    mySeat,
    myNextRound: mySeat === null || seatOwedByServer(game) !== undefined ? null : owedRound(game, mySeat),
    myHiddenWeapons: mySeat === null ? [] : hiddenWeapons(game, mySeat),
    canCancel: (mySeat !== null || amInvited) && mayCancel(game, mySeat ?? 1),
    winner: profileIn(winnerSeatOf(game)),
    endReason: ended && ended.endReason,
    endedBy: profileIn(leaverOf(game)),
    unrated: whyUnrated(game),
    // A private game that counts can be found by anyone, and must not lead them to its rematch.
    rematchId: ended && (mySeat !== null || !game.isPrivate || game.friendly) ? ended.rematchId : null,
    rematchOf: mySeat !== null || amInvited ? game.rematchOf : null,
    situation: situationOf(game, names, scores),
    createdAt: game.createdAt,
    endedAt: ended && ended.endedAt,
  };
}

function withoutRemovedNames(stored: GameWithPlayers): GameWithPlayers {
  const { game, host, guest } = stored;
  const removed = game.fixture?.removed;
  return removed
    ? { game, host: removed[0] ? REMOVED_ENTRANT : host, guest: removed[1] ? REMOVED_ENTRANT : guest }
    : stored;
}

/** It gives the server's weapon away, so it is shown only for a revealed round. */
function sealedTextIn(game: GameState, round: number): string | null {
  if (game.sealSecret === null) return null;
  const weapon = weaponIn(game, game.serverSeats[0] ? 0 : 1, round);
  return weapon && sealedText(weapon, game.sealSecret, round);
}

function openSeal(game: GameState): string | null {
  const text = isInRound(game) ? sealedTextIn(game, revealedCount(game) + 1) : null;
  return text && sealOf(text);
}
