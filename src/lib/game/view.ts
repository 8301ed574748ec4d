import type { Profile } from '../profile';
import type { Situation } from '../reasons/situations';
import { type Round, scoresOf } from '../round';
import type { Seat } from '../seats';
import { msBetween } from '../time';
import type { Weapon } from '../weapons';
import { mayCancel } from './leave';
import { hiddenWeapons, owedRound, revealedRounds } from './moves';
import { isReady } from './seating';
import { situationOf, whyUnrated } from './situation';
import {
  type EndReason,
  type GameFormat,
  type GameStatus,
  type GameWithPlayers,
  seatOf,
  setsWon,
} from './state';

interface PlayerView {
  user: Profile;
  score: number;
  ready: boolean;
  hiddenMoves: number;
  setsWon: number;
  ratingChange: number | null;
}

export interface GameView {
  id: string;
  version: number;
  format: GameFormat;
  status: GameStatus;
  players: PlayerView[];
  invited: Profile | null;
  listed: boolean;
  totalRounds: number | null;
  scoreLimit: number | null;
  roundSeconds: number | null;
  currentRound: number | null;
  remainingMs: number | null;
  rounds: Round[];
  lastRound: Round | null;
  mySeat: Seat | null;
  myNextRound: number | null;
  myHiddenWeapons: Weapon[];
  canCancel: boolean;
  winner: Profile | null;
  endReason: EndReason | null;
  unrated: Situation | null;
  rematchId: string | null;
  situation: Situation;
  createdAt: Date;
  endedAt: Date | null;
}

/** The one exit for a game's secrets: what this viewer may see, built field by field. */
export function viewFor(source: GameWithPlayers, viewerId: number | null, now: Date): GameView {
  const { game, host, guest } = source;
  const rounds = revealedRounds(game);
  const scores = scoresOf(rounds);
  const mySeat = seatOf(game, viewerId);
  const amInvited = viewerId !== null && viewerId === game.guestId;
  const playerIn = (seat: Seat, user: Profile): PlayerView => ({
    user,
    score: scores[seat],
    ready: isReady(game, seat, now),
    hiddenMoves: game.moves[seat].length - rounds.length,
    setsWon: setsWon(game, seat),
    ratingChange: game.ratingChanges?.[seat] ?? null,
  });

  return {
    id: game.id,
    version: game.version,
    format: game.format,
    status: game.status,
    players: guest && game.guestSeated ? [playerIn(0, host), playerIn(1, guest)] : [playerIn(0, host)],
    invited: game.guestSeated ? null : guest,
    listed: game.listed,
    totalRounds: game.totalRounds,
    scoreLimit: game.scoreLimit,
    roundSeconds: game.roundSeconds,
    currentRound: game.roundEndsAt && rounds.length + 1,
    remainingMs: game.roundEndsAt && Math.max(0, msBetween(now, game.roundEndsAt)),
    rounds,
    lastRound: rounds.at(-1) ?? null,
    mySeat,
    myNextRound: mySeat === null ? null : owedRound(game, mySeat),
    myHiddenWeapons: mySeat === null ? [] : hiddenWeapons(game, mySeat),
    canCancel: (mySeat !== null || amInvited) && mayCancel(game, mySeat ?? 1),
    winner: game.winnerSeat === null ? null : game.winnerSeat === 0 ? host : guest,
    endReason: game.endReason,
    unrated: whyUnrated(game),
    rematchId: game.rematchId,
    situation: situationOf(source, scores),
    createdAt: game.createdAt,
    endedAt: game.endedAt,
  };
}
