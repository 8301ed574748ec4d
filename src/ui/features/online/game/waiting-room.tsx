import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/shared/kit/button';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { Card } from './card';
import type { Game } from './game';
import { InviteLink } from './invite-link';
import { WithdrawButton } from './withdraw-button';

/** What the host sees until the other seat is taken. */
export function WaitingRoom({ game }: { game: Game }): ReactNode {
  const { invited, listed } = game;
  return (
    <Card>
      {invited && (
        <p className="text-center">
          Your challenge has gone to <PlayerLink user={invited} />. You will be called when they accept.
        </p>
      )}
      {listed && (
        <p className="text-center">Your game is in the lobby. You will be called when someone joins.</p>
      )}
      {!invited && !listed && <InviteLink game={game} label="Send this link to a friend" />}
      <div className="flex flex-wrap gap-3 *:grow">
        <LinkButton size="small" variant={listed ? 'primary' : 'secondary'} href="/cpu">
          Play the CPU while you wait
        </LinkButton>
        <WithdrawButton gameId={game.id}>Cancel</WithdrawButton>
      </div>
      {listed && <InviteLink game={game} label="Or send this link to a friend" />}
    </Card>
  );
}
