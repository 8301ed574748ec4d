import { useSubscription } from '@apollo/client/react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { OfferRematchDocument, RematchFeedDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { Name } from '@/ui/shared/players/name';
import { dutyIn } from '../duty';
import { wasTakenUp } from '../ending';
import { readyGames } from '../id-set';
import { gamePath, tournamentPath } from '@/ui/shared/games/game-path';
import { opponentIn } from '../outline';
import { AnswerButtons } from '../start/answer-buttons';
import { useTabTitle } from '@/ui/shared/kit/use-tab-title';
import type { Game } from './game';

export function Rematch({ game }: { game: Game }): ReactNode {
  const t = useT();
  if (game.tournamentCode)
    return (
      <LinkButton href={tournamentPath(game.tournamentCode)} variant="primary">
        {t('Go to the tournament')}
      </LinkButton>
    );
  if (game.rematchId)
    return <NextGame key={game.rematchId} id={game.rematchId} forPlayer={game.mySeat !== null} />;
  const possible = game.mySeat !== null && wasTakenUp(game) && !opponentIn(game)?.deleted;
  return possible && <OfferButton gameId={game.id} />;
}

function OfferButton({ gameId }: { gameId: string }): ReactNode {
  const t = useT();
  const router = useRouter();
  const { send, pending, problem } = useAction(OfferRematchDocument);

  async function offer(): Promise<void> {
    const rematch = (await send({ gameId }))?.rematch;
    if (!rematch) return;
    readyGames.add(rematch.id);
    router.push(gamePath(rematch));
  }

  return (
    <>
      <Button variant="primary" disabled={!useHydrated()} busy={pending} onClick={() => void offer()}>
        {t('Rematch')}
      </Button>
      {problem && (
        <Notice kind="error" className="order-last w-full">
          {problem.message}
        </Notice>
      )}
    </>
  );
}

function NextGame({ id, forPlayer }: { id: string; forPlayer: boolean }): ReactNode {
  const t = useT();
  const next = useSubscription(RematchFeedDocument, {
    variables: { gameId: id },
    skip: !forPlayer,
    fetchPolicy: 'no-cache',
  }).data?.gameUpdated;
  const offered = next !== undefined && dutyIn(next) === 'answer';
  useTabTitle(offered ? t('Rematch?') : null);

  if (forPlayer && !next) return null;
  if (!offered) return <LinkButton href={gamePath({ id })}>{t('Go to the rematch')}</LinkButton>;
  return (
    <Notice className="w-full animate-pop" actions={<AnswerButtons game={next} />}>
      {t.rich('{name} wants a rematch', { name: <Name>{opponentIn(next)?.name}</Name> })}
    </Notice>
  );
}
