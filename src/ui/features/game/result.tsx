import { useQuery, useSubscription } from '@apollo/client/react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { moveOf } from '@/lib/cpu/moves';
import { nextToBeat } from '@/lib/house/ladder';
import { type HousePlayer, housePlayerCalled } from '@/lib/house/roster';
import { PASSWORD_LENGTH } from '@/lib/limits';
import {
  HouseMemoryDocument,
  KeepNameDocument,
  OfferRematchDocument,
  RematchFeedDocument,
} from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { ActionForm } from '@/ui/shared/forms/change-form';
import { AnswerButtons } from '@/ui/shared/games/answer-buttons';
import { GameButton } from '@/ui/shared/games/game-button';
import { gamePath, homeOf, tournamentPath } from '@/ui/shared/games/game-path';
import { dutyIn, isPaired, opponentIn } from '@/ui/shared/games/outline';
import { PlayHouse, useBeatenHouse } from '@/ui/shared/games/play-house';
import { describeSituation } from '@/ui/shared/games/terms';
import { HabitReport } from '@/ui/shared/habits/habit-report';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { TextField, UsernameHint } from '@/ui/shared/kit/fields';
import { Notice } from '@/ui/shared/kit/notice';
import { Card } from '@/ui/shared/kit/panel';
import { useTabTitle } from '@/ui/shared/kit/use-tab-title';
import { LadderTop, NextOpponent } from '@/ui/shared/ladder/next-opponent';
import { nameTag } from '@/ui/shared/players/name';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { type Game, winnerSeatOf } from './game';
import type { OnlinePlay } from './use-play';

export function Result({ play: { game, seat } }: { play: OnlinePlay }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const beaten = beatenIn(game);
  return (
    <section
      aria-label={t('game.result')}
      className="mx-auto flex w-full max-w-xl flex-col gap-4 text-center"
    >
      {!isPaired(game) && !game.invited && (
        <p className="text-lg">
          {t(game.endReason === 'ABANDONED' ? 'game.invitationExpired' : 'game.invitationWithdrawn')}
        </p>
      )}
      {beaten && <NextOnLadder justBeaten={beaten} />}
      <div className="flex flex-wrap items-center justify-center gap-3">
        <Rematch game={game} />
        <LinkButton
          href={homeOf(game)}
          variant={seat === null || !(game.accepted || game.rematchOf) ? 'primary' : 'secondary'}
        >
          {t(game.clubId ? 'shared.backToClub' : 'game.newGame')}
        </LinkButton>
      </div>
      {game.status === 'FINISHED' && (
        <ul className="flex flex-wrap justify-center gap-x-6 gap-y-1">
          {game.players.map(({ user, name, ratingChange }) => (
            <li key={user.id}>
              <PlayerLink user={user} name={name} />{' '}
              {ratingChange !== null && (
                <Badge tone={ratingChange > 0 ? 'green' : 'plain'}>
                  {t('game.changeRating', {
                    change: ratingChange.toLocaleString(locale, { signDisplay: 'always' }),
                  })}
                </Badge>
              )}
            </li>
          ))}
        </ul>
      )}
      {game.unrated && <p className="text-sm text-muted">{describeSituation(t, game.unrated)}</p>}
    </section>
  );
}

/** The house player whom the viewer beat in this game, if they did. */
function beatenIn(game: Game): HousePlayer | undefined {
  const won = game.mySeat === 0 && winnerSeatOf(game) === 0 && !game.tournamentCode;
  return won ? housePlayerCalled(game.players[1]?.user.name ?? '') : undefined;
}

function NextOnLadder({ justBeaten }: { justBeaten: HousePlayer }): ReactNode {
  const next = nextToBeat(useBeatenHouse(), justBeaten);
  return (
    <div className="mx-auto w-full max-w-md">
      {next ? (
        <PlayHouse player={next}>{(button) => <NextOpponent player={next} {...button} />}</PlayHouse>
      ) : (
        <LadderTop />
      )}
    </div>
  );
}

function Rematch({ game }: { game: Game }): ReactNode {
  const t = useTranslations();
  if (game.tournamentCode)
    return (
      <LinkButton href={tournamentPath(game.tournamentCode)} variant="primary">
        {t('game.goToTournament')}
      </LinkButton>
    );
  if (game.rematchId)
    return <NextGame key={game.rematchId} id={game.rematchId} forPlayer={game.mySeat !== null} />;
  // A rematch that was declined or withdrawn is offered again from the game before it.
  const gameId = game.accepted ? game.id : game.rematchOf;
  if (!gameId || game.mySeat === null || opponentIn(game)?.user.deleted) return null;
  return (
    <GameButton
      mutation={OfferRematchDocument}
      variables={{ gameId }}
      variant={beatenIn(game) ? 'secondary' : 'primary'}
    >
      {t('game.rematch')}
    </GameButton>
  );
}

function NextGame({ id, forPlayer }: { id: string; forPlayer: boolean }): ReactNode {
  const t = useTranslations();
  const next = useSubscription(RematchFeedDocument, {
    variables: { gameId: id },
    skip: !forPlayer,
  }).data?.gameUpdated;
  const offered = next !== undefined && dutyIn(next) === 'answer';
  useTabTitle(offered ? t('game.rematchQuestion') : null);

  if (forPlayer && !next) return null;
  if (!offered) return <LinkButton href={gamePath({ id })}>{t('game.goToRematch')}</LinkButton>;
  return (
    <Notice className="w-full animate-pop" actions={<AnswerButtons game={next} />}>
      {t.rich('game.rematchOffered', { name: nameTag(opponentIn(next)?.name) })}
    </Notice>
  );
}

/** Offers a password to a player whose name lives only in this browser's cookie. */
export function KeepName(): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  const save = useAction(KeepNameDocument);
  if (save.result)
    return (
      <Notice kind="success" className="mx-auto">
        {t('game.nameKept')}
      </Notice>
    );
  if (!viewer || viewer.hasPassword || viewer.user.suspended) return null;
  return (
    <Card aria-label={t('game.keepYourName')}>
      <ActionForm action={{ ...save, problem: undefined }} submit={t('game.keepMyName')} variant="secondary">
        <p>
          {t.rich('game.keepName', {
            strong: (text) => <strong>{text}</strong>,
            name: nameTag(viewer.user.name),
          })}
        </p>
        <UsernameHint name={viewer.user.name} />
        <TextField
          label={t('game.passwordLabel', { min: PASSWORD_LENGTH.min })}
          name="password"
          type="password"
          autoComplete="new-password"
          required
          error={save.problem?.message}
        />
      </ActionForm>
    </Card>
  );
}

/** What the Mind reader had to go on, across this game's chain of rematches. */
export function HouseHabits({ gameId }: { gameId: string }): ReactNode {
  const t = useTranslations();
  const { data } = useQuery(HouseMemoryDocument, {
    variables: { gameId },
    fetchPolicy: 'cache-and-network',
    ssr: false,
  });
  const turns = (data?.houseMemory ?? []).flatMap(({ weapons: [own, opponent] }) =>
    own && opponent ? { own: moveOf(own), opponent: moveOf(opponent) } : [],
  );
  if (turns.length === 0) return null;
  return (
    <HabitReport turns={turns}>
      <p className="text-muted">{t('game.mindReaderMemory')}</p>
    </HabitReport>
  );
}
