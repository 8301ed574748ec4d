import type { ReactNode } from 'react';
import { useT } from '#words';
import { hasEnded } from '@/lib/game/state';
import { MarkEndingSeenDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Icon } from '@/ui/shared/kit/icon';
import { Panel } from '@/ui/shared/kit/panel';
import { KindBadge } from '@/ui/shared/players/kind-badge';
import { dutyIn } from '../duty';
import { opponentIn, type Outline, placeToPlay, termsOf } from '../outline';
import { AnswerButtons } from '../start/answer-buttons';
import { dismissed, eventIn } from './dismissed';

export function GameNotice({ game, news }: { game: Outline; news: string }): ReactNode {
  const t = useT();
  const markSeen = useAction(MarkEndingSeenDocument);

  const opponent = opponentIn(game);

  async function dismiss(): Promise<void> {
    if (!hasEnded(game) || (await markSeen.send({ gameId: game.id }))) dismissed.add(eventIn(game));
  }

  return (
    <Panel className="animate-pop p-3!">
      <p className="overflow-clip text-lg/tight font-extrabold wrap-anywhere">
        {news} {opponent && <KindBadge user={opponent} />}
      </p>
      <p className="text-sm text-muted">{termsOf(t, game)}</p>
      <div className="mt-2 flex flex-wrap gap-2">
        <Response game={game} />
        <Button
          size="small"
          aria-label={t('Dismiss')}
          title={t('Dismiss')}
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
  const t = useT();
  if (dutyIn(game) === 'answer') return <AnswerButtons game={game} />;
  const variant = game.status === 'CANCELLED' ? 'secondary' : 'primary';
  return (
    <LinkButton size="small" variant={variant} href={placeToPlay(game)} prefetch={false}>
      {game.status === 'FINISHED' ? t('See the result') : t('Go to the game')}
    </LinkButton>
  );
}
