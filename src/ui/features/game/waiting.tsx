import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { opponentFor } from '@/lib/house/ladder';
import { SECOND } from '@/lib/time';
import type { Game } from '@/ui/features/game/game';
import { AcceptInvitationDocument, WithdrawGameDocument } from '@/ui/shared/api/generated/graphql';
import { ActionButton } from '@/ui/shared/forms/action-button';
import { signInPath } from '@/ui/shared/forms/name-field';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';
import { useTakeSeat } from '@/ui/shared/games/answer-buttons';
import { gamePath, homeOf, tournamentPath } from '@/ui/shared/games/game-path';
import { isPaired, sidesOf } from '@/ui/shared/games/outline';
import { PlayHouse, useBeatenHouse } from '@/ui/shared/games/play-house';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { useAfter } from '@/ui/shared/kit/hooks';
import { Link } from '@/ui/shared/kit/link';
import { Card } from '@/ui/shared/kit/panel';
import { HouseFace } from '@/ui/shared/players/house-face';
import { nameTag } from '@/ui/shared/players/name';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { MuteButton } from '@/ui/shared/ring/mute-button';
import { InviteLink } from '@/ui/shared/sharing/invite-link';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

const OFFER_HOUSE_AFTER_MS = 10 * SECOND;

/** What the host sees until the other seat is taken. */
export function WaitingRoom({ game }: { game: Game }): ReactNode {
  const t = useTranslations();
  const { listed, clubId } = game;
  const [, invited] = sidesOf(game);
  const waitedLong = useAfter(OFFER_HOUSE_AFTER_MS, listed);
  return (
    <Card>
      {waitedLong && <HouseOffer />}
      {invited && (
        <p className="text-center">
          {t.rich('game.challengeSent', { invited: () => <PlayerLink {...invited} /> })}
        </p>
      )}
      {listed && <p className="text-center">{t('game.listedInLobby')}</p>}
      {!invited && clubId && <p className="text-center">{t('game.openToClub')}</p>}
      {!invited && !listed && !clubId && (
        <InviteLink primary path={gamePath(game)} label={t('game.sendLink')} />
      )}
      <div className="flex flex-wrap gap-3 *:grow">
        <LinkButton size="small" variant={listed && !waitedLong ? 'primary' : 'secondary'} href="/cpu">
          {t('game.playWhileWaiting')}
        </LinkButton>
        <WithdrawButton game={game}>{t('shared.cancel')}</WithdrawButton>
      </div>
      {listed && <InviteLink path={gamePath(game)} label={t('game.orSendLink')} />}
    </Card>
  );
}

/** For a player whom nobody has joined. Their game stays in the lobby. */
function HouseOffer(): ReactNode {
  const t = useTranslations();
  const player = opponentFor(useBeatenHouse());
  return (
    <div role="status" className="flex animate-pop flex-col gap-3 rounded-xl bg-sunken p-3">
      <p className="flex items-center gap-3">
        <HouseFace player={player} className="size-14" />
        {t('game.houseOffer')}
      </p>
      <PlayHouse player={player}>
        {(button) => (
          <Button variant="primary" {...button}>
            <span>{t.rich('shared.playName', { name: nameTag(player.name) })}</span>
          </Button>
        )}
      </PlayHouse>
    </div>
  );
}

/** What someone who may take the free seat sees. */
export function Invitation({ game }: { game: Game }): ReactNode {
  const t = useTranslations();
  const seat = useTakeSeat(AcceptInvitationDocument);

  async function start(): Promise<null> {
    await seat.send({ gameId: game.id });
    return null;
  }

  return (
    <Card>
      <StartForm start={start} action={seat} listed={game.listed}>
        <SubmitButton variant="primary" size="large">
          {t('game.acceptTheChallenge')}
        </SubmitButton>
      </StartForm>
      {game.canCancel && <WithdrawButton game={game}>{t('shared.decline')}</WithdrawButton>}
    </Card>
  );
}

export function Watching({ game }: { game: Game }): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  const [host, guest] = sidesOf(game);
  return (
    <Card>
      <p className="text-center">
        {guest &&
          !isPaired(game) &&
          t.rich('game.seatReserved', { invited: () => <PlayerLink {...guest} /> })}
        {host &&
          guest &&
          isPaired(game) &&
          t.rich('game.seatsTaken', {
            host: () => <PlayerLink {...host} />,
            guest: () => <PlayerLink {...guest} />,
          })}{' '}
        {!viewer && (
          <Link href={signInPath(gamePath(game, game.tournamentCode))} className="link">
            {t('game.signInToPlay')}
          </Link>
        )}
      </p>
      <div className="flex flex-wrap justify-center gap-2">
        <LinkButton size="small" href={homeOf(game)}>
          {t('game.findAGame')}
        </LinkButton>
        {game.tournamentCode && (
          <LinkButton size="small" variant="primary" href={tournamentPath(game.tournamentCode)}>
            {t('game.goToTournament')}
          </LinkButton>
        )}
        <MuteButton />
      </div>
    </Card>
  );
}

/** Ends a game that nobody has joined. Nothing is lost, so nothing is asked. */
function WithdrawButton({ game, children }: { game: Game; children: ReactNode }): ReactNode {
  const router = useRouter();
  const goHome = (): void => router.push(homeOf(game));
  return (
    <ActionButton
      mutation={WithdrawGameDocument}
      variables={{ gameId: game.id }}
      onDone={goHome}
      size="small"
    >
      {children}
    </ActionButton>
  );
}
