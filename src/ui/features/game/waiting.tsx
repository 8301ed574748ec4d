import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { HOUSE } from '@/lib/house/roster';
import { SECOND } from '@/lib/time';
import type { Game } from '@/ui/features/game/game';
import { AcceptInvitationDocument, WithdrawGameDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { MuteButton } from '@/ui/shared/arena/mute-button';
import { signInPath, StartForm, SubmitButton } from '@/ui/shared/forms/start-form';
import { useTakeSeat } from '@/ui/shared/games/answer-buttons';
import { gamePath, tournamentPath } from '@/ui/shared/games/game-path';
import { nextToBeat, PlayHouse, useBeatenHouse } from '@/ui/shared/games/play-house';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Card } from '@/ui/shared/kit/card';
import { Notice } from '@/ui/shared/kit/notice';
import { useAfter } from '@/ui/shared/kit/use-after';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { HouseFace } from '@/ui/shared/players/house-face';
import { Name } from '@/ui/shared/players/name';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { InviteLink } from '@/ui/shared/sharing/invite-link';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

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

/** For a player whom nobody has joined. Their game stays in the lobby. */
function HouseOffer(): ReactNode {
  const t = useT();
  const player = nextToBeat(useBeatenHouse()) ?? HOUSE[4];
  return (
    <div role="status" className="flex animate-pop flex-col gap-3 rounded-xl bg-sunken p-3">
      <p className="flex items-center gap-3">
        <HouseFace player={player} className="size-14" />
        {t('Nobody yet. Play the house, and we will keep looking for a person.')}
      </p>
      <PlayHouse player={player}>
        {(button) => (
          <Button variant="primary" {...button}>
            <span>{t.rich('Play {name}', { name: <Name>{player.name}</Name> })}</span>
          </Button>
        )}
      </PlayHouse>
    </div>
  );
}

/** What someone who may take the free seat sees. */
export function Invitation({ game }: { game: Game }): ReactNode {
  const t = useT();
  const seat = useTakeSeat(AcceptInvitationDocument);

  async function start(): Promise<null> {
    await seat.send({ gameId: game.id });
    return null;
  }

  return (
    <Card>
      <StartForm start={start} action={seat} listed={game.listed}>
        <SubmitButton variant="primary" size="large">
          {t('Accept the challenge')}
        </SubmitButton>
      </StartForm>
      {game.canCancel && <WithdrawButton gameId={game.id}>{t('Decline')}</WithdrawButton>}
    </Card>
  );
}

export function Watching({ game }: { game: Game }): ReactNode {
  const t = useT();
  const viewer = useViewer();
  const [host, guest] = game.players;
  return (
    <Card>
      <p className="text-center">
        {game.invited &&
          t.rich('The free seat is kept for {invited}, so you are watching.', {
            invited: <PlayerLink user={game.invited} />,
          })}
        {host &&
          guest &&
          t.rich('Both seats are taken, so you are watching {host} and {guest}.', {
            host: <PlayerLink user={host.user} />,
            guest: <PlayerLink user={guest.user} />,
          })}{' '}
        {!viewer && (
          <Link href={signInPath(gamePath(game, game.tournamentCode))} prefetch={false} className="link">
            {t('Your game? Sign in.')}
          </Link>
        )}
      </p>
      <div className="flex flex-wrap justify-center gap-2">
        <LinkButton size="small" href="/lobby">
          {t('Find a game')}
        </LinkButton>
        {game.tournamentCode && (
          <LinkButton
            size="small"
            variant="primary"
            href={tournamentPath(game.tournamentCode)}
            prefetch={false}
          >
            {t('Go to the tournament')}
          </LinkButton>
        )}
        <MuteButton />
      </div>
    </Card>
  );
}

/** Ends a game that nobody has joined. Nothing is lost, so nothing is asked. */
function WithdrawButton({ gameId, children }: { gameId: string; children: ReactNode }): ReactNode {
  const router = useRouter();
  const cancel = useAction(WithdrawGameDocument);

  async function withdraw(): Promise<void> {
    if (await cancel.send({ gameId })) router.push('/lobby');
  }

  return (
    <>
      <Button size="small" disabled={!useHydrated()} busy={cancel.pending} onClick={() => void withdraw()}>
        {children}
      </Button>
      {cancel.problem && <Notice kind="error">{cancel.problem.message}</Notice>}
    </>
  );
}
