import type { ReactNode } from 'react';
import { MuteButton } from '../../arena/mute-button';
import { Badge } from '../../kit/badge';
import { LinkButton } from '../../kit/button';
import { PlayerLink } from '../../rankings/player-link';
import { isPaired } from '../outline';
import { Card } from './card';
import type { Game } from './game';
import { KeepName } from './keep-name';
import { Rematch } from './rematch';
import type { Table } from './use-table';

const SIGNED = new Intl.NumberFormat('en', { signDisplay: 'always' });

export function Result({ table: { game, seat } }: { table: Table }): ReactNode {
  const finished = game.status === 'FINISHED';
  return (
    <>
      <Card aria-label="Result">
        {!isPaired(game) && <p className="text-center">{whyNoGame(game)}</p>}
        <div className="flex flex-wrap items-center justify-center gap-3">
          <Rematch game={game} />
          <LinkButton href="/lobby" variant={seat === null || !isPaired(game) ? 'primary' : 'secondary'}>
            New game
          </LinkButton>
          {finished && <MuteButton />}
        </div>
        {finished && (
          <ul className="flex flex-wrap justify-center gap-x-6 gap-y-1">
            {game.players.map(({ user, ratingChange }) => (
              <li key={user.id}>
                <PlayerLink user={user} />{' '}
                {ratingChange !== null && (
                  <Badge tone={ratingChange > 0 ? 'green' : 'plain'}>
                    {SIGNED.format(ratingChange)} rating
                  </Badge>
                )}
              </li>
            ))}
          </ul>
        )}
        {game.unratedReason && <p className="text-center text-sm text-muted">{game.unratedReason}</p>}
      </Card>
      {finished && seat !== null && <KeepName />}
    </>
  );
}

function whyNoGame({ invited, endReason }: Game): string {
  if (endReason === 'ABANDONED') return 'This invitation has expired: nobody took it up in time.';
  return invited
    ? 'This challenge was declined or withdrawn.'
    : 'This invitation was withdrawn, so its link no longer works.';
}
