import type { ReactNode } from 'react';
import { useT } from '#words';
import { SECOND } from '@/lib/time';
import { gamePath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import { useAfter } from '@/ui/shared/kit/use-after';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { Card } from '@/ui/shared/kit/card';
import { InviteLink } from '@/ui/shared/sharing/invite-link';
import type { Game } from './game';

import { HouseOffer } from './house-offer';
import { WithdrawButton } from './withdraw-button';

const OFFER_HOUSE_AFTER_MS = 10 * SECOND;

/** What the host sees until the other seat is taken. */
export function WaitingRoom({ game }: { game: Game }): ReactNode {
  const t = useT();
  const { invited, listed } = game;
  const lonely = useAfter(OFFER_HOUSE_AFTER_MS, listed);
  return (
    <Card>
      {lonely && <HouseOffer />}
      {invited && (
        <p className="text-center">
          {t.rich('Your challenge has gone to {invited}. You will be called when they accept.', {
            invited: <PlayerLink user={invited} />,
          })}
        </p>
      )}
      {listed && (
        <p className="text-center">
          {t('Your game is in the lobby. You will be called when someone joins.')}
        </p>
      )}
      {!invited && !listed && (
        <InviteLink primary path={gamePath(game)} label={t('Send this link to a friend')} />
      )}
      <div className="flex flex-wrap gap-3 *:grow">
        <LinkButton size="small" variant={listed && !lonely ? 'primary' : 'secondary'} href="/cpu">
          {t('Play the CPU while you wait')}
        </LinkButton>
        <WithdrawButton gameId={game.id}>{t('Cancel')}</WithdrawButton>
      </div>
      {listed && <InviteLink path={gamePath(game)} label={t('Or send this link to a friend')} />}
    </Card>
  );
}
