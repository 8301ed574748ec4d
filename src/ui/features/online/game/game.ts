import type { Translate } from '#words';
import { type Round, settleRound } from '@/lib/round';
import { perSeat, type Seat, SEATS } from '@/lib/seats';
import type { FullGameFragment, GameToShowQuery } from '@/ui/shared/api/generated/graphql';
import { isPaired } from '../outline';

export type Game = FullGameFragment;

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

export function titleOf(t: Translate, { players: [host, guest], invited, mySeat, status }: Game): string {
  const opponent = guest?.user ?? invited;
  const name = host?.user.name ?? '';
  if (opponent) return t('{host} vs {guest}', { host: name, guest: opponent.name });
  if (status === 'CANCELLED') return t('Cancelled game');
  return mySeat === null ? t('{name} challenges you', { name }) : t('Waiting for an opponent');
}

export function withEveryRound({ everyRound, ...game }: NonNullable<GameToShowQuery['game']>): Game {
  return { ...game, rounds: everyRound };
}

export function isLongMatch({ format, totalRounds }: Game): boolean {
  return format === 'LIVE' && totalRounds !== null;
}
