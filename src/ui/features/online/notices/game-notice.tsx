import type { ReactNode } from 'react';
import { hasEnded } from '@/lib/game/state';
import { MarkEndingSeenDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { gamePath } from '@/ui/shared/games/game-path';
import { Badge } from '@/ui/shared/kit/badge';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Icon } from '@/ui/shared/kit/icon';
import { Panel } from '@/ui/shared/kit/panel';
import { dutyIn } from '../duty';
import { opponentIn, type Outline, termsOf } from '../outline';
import { AnswerButtons } from '../start/answer-buttons';
import { dismissed, eventIn } from './dismissed';

export function GameNotice({ game, news }: { game: Outline; news: string }): ReactNode {
  const markSeen = useAction(MarkEndingSeenDocument);

  async function dismiss(): Promise<void> {
    if (!hasEnded(game) || (await markSeen.send({ gameId: game.id }))) dismissed.add(eventIn(game));
  }

  return (
    <Panel className="animate-pop p-3!">
      <p className="overflow-clip text-lg/tight font-extrabold wrap-anywhere">
        {news} {opponentIn(game)?.isBot && <Badge>Bot</Badge>}
      </p>
      <p className="text-sm text-muted">{termsOf(game)}</p>
      <div className="mt-2 flex flex-wrap gap-2">
        <Response game={game} />
        <Button
          size="small"
          aria-label="Dismiss"
          title="Dismiss"
          busy={markSeen.pending}
          className="ml-auto"
          onClick={() => void dismiss()}
        >
          {!markSeen.pending && <Icon name="close" />}
        </Button>
      </div>
      {markSeen.problem && (
        <p role="alert" className="mt-2 font-bold">
          {markSeen.problem.message}
        </p>
      )}
    </Panel>
  );
}

function Response({ game }: { game: Outline }): ReactNode {
  if (dutyIn(game) === 'answer') return <AnswerButtons game={game} />;
  const variant = game.status === 'CANCELLED' ? 'secondary' : 'primary';
  return (
    <LinkButton size="small" variant={variant} href={gamePath(game)} prefetch={false}>
      {game.status === 'FINISHED' ? 'See the result' : 'Go to the game'}
    </LinkButton>
  );
}
