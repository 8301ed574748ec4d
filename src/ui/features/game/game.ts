import { isolate } from '@/lib/isolate';
import { type Round, settleRound } from '@/lib/round';
import { perSeat, type Seat, SEATS } from '@/lib/seats';
import type { Translate } from '@/lib/words/catalogue';
import type { WholeGameFragment } from '@/ui/shared/api/generated/graphql';
import { isPaired, sidesOf } from '@/ui/shared/games/outline';
import { nameText } from '@/ui/shared/players/name';

export type Game = WholeGameFragment;

export function ownSeat({ mySeat }: Game): Seat | null {
  return SEATS.find((seat) => seat === mySeat) ?? null;
}

export function winnerSeatOf({ winner, players }: Game): Seat | null {
  return SEATS.find((seat) => winner && players[seat]?.user.id === winner.id) ?? null;
}

export function roundsOf({ rounds }: Game): Round[] {
  return rounds.map(({ number, weapons }) =>
    settleRound(
      number,
      perSeat((seat) => weapons[seat] ?? null),
    ),
  );
}

export function hasSeatFor(game: Game, viewerId: string | undefined): boolean {
  const free = game.status === 'WAITING' && game.mySeat === null && !isPaired(game);
  return free && (game.invited === null || game.invited.id === viewerId);
}

export function titleOf(t: Translate, game: Game): string {
  const { mySeat, status } = game;
  const [host, opponent] = sidesOf(game);
  const name = nameText(t, host?.name ?? '');
  if (opponent)
    return t('game.hostVsGuest', { host: isolate(name), guest: isolate(nameText(t, opponent.name)) });
  if (status === 'CANCELLED') return t('game.cancelledGame');
  return mySeat === null
    ? t('game.nameChallengesYou', { name: isolate(name) })
    : t('game.waitingForOpponent');
}

export function isLongMatch({ format, totalRounds }: Game): boolean {
  return format === 'LIVE' && totalRounds !== null;
}

/** A round's deadline, with the state of the game that it was last read from. */
export interface RoundClock {
  read: Pick<Game, 'version' | 'currentRound' | 'deadline'>;
  deadline: number | null;
}

/** Two readings of one deadline differ by about this much, as their times in transit do. */
const JITTER_MS = 250;

/** Keeps a running timer from jumping each time that the server gives the time left again. */
export function steadyDeadline({ read, deadline }: RoundClock, game: RoundClock['read']): number | null {
  if (deadline === null || game.deadline === null || game.currentRound !== read.currentRound)
    return game.deadline;
  // A later reading was only delayed on its way, unless the round has started afresh.
  const drift = game.deadline - deadline;
  const restarted = drift > JITTER_MS && game.version > read.version;
  return restarted || drift < -JITTER_MS ? game.deadline : deadline;
}
