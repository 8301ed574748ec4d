import { useSubscription } from '@apollo/client/react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { OfferRematchDocument, RematchFeedDocument } from '@/ui/shared/api/generated/graphql';
import { useSend } from '@/ui/shared/api/use-send';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { dutyIn } from '../duty';
import { readyGames } from '../id-set';
import { gamePath } from '@/ui/shared/games/game-path';
import { isPaired, opponentIn } from '../outline';
import { AnswerButtons } from '../start/answer-buttons';
import { useAttempt } from '../use-attempt';
import { useTabTitle } from '../use-tab-title';
import type { Game } from './game';

export function Rematch({ game }: { game: Game }): ReactNode {
  if (game.rematchId)
    return <NextGame key={game.rematchId} id={game.rematchId} forPlayer={game.mySeat !== null} />;
  const possible = game.mySeat !== null && isPaired(game) && !opponentIn(game)?.deleted;
  return possible && <OfferButton gameId={game.id} />;
}

function OfferButton({ gameId }: { gameId: string }): ReactNode {
  const send = useSend();
  const router = useRouter();
  const { attempt, error } = useAttempt();

  async function offer(): Promise<void> {
    const { rematch } = await send(OfferRematchDocument, { gameId });
    readyGames.add(rematch.id);
    router.push(gamePath(rematch));
  }

  return (
    <>
      <Button variant="primary" disabled={!useHydrated()} onClick={() => attempt(offer)}>
        Rematch
      </Button>
      {error && (
        <Notice kind="error" className="order-last w-full">
          {error.message}
        </Notice>
      )}
    </>
  );
}

function NextGame({ id, forPlayer }: { id: string; forPlayer: boolean }): ReactNode {
  const next = useSubscription(RematchFeedDocument, {
    variables: { gameId: id },
    skip: !forPlayer,
    fetchPolicy: 'no-cache',
  }).data?.gameUpdated;
  const offered = next !== undefined && dutyIn(next) === 'answer';
  useTabTitle(offered ? 'Rematch?' : null);

  if (forPlayer && !next) return null;
  if (!offered) return <LinkButton href={gamePath({ id })}>Go to the rematch</LinkButton>;
  return (
    <Notice className="w-full animate-pop" actions={<AnswerButtons game={next} />}>
      <bdi>{opponentIn(next)?.name}</bdi> wants a rematch
    </Notice>
  );
}
