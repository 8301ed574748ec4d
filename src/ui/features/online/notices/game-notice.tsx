import type { ReactNode } from 'react';
import { Badge } from '@/ui/shared/kit/badge';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Icon } from '@/ui/shared/kit/icon';
import { Panel } from '@/ui/shared/kit/panel';
import { dutyIn } from '../duty';
import { gamePath } from '@/ui/shared/games/game-path';
import { opponentIn, type Outline, termsOf } from '../outline';
import { AnswerButtons } from '../start/answer-buttons';

/** What is worth interrupting the player for, if anything. */
export function newsOf(game: Outline): string | null {
  const name = opponentIn(game)?.name;
  if (game.format === 'CORRESPONDENCE' && game.status === 'FINISHED') return `Your game with ${name} is over`;
  const duty = dutyIn(game);
  if (duty === 'answer') return `${name} challenges you`;
  if (duty === 'ready') return `${name} is waiting for you`;
  return duty === 'play' ? `Your game with ${name} is on` : null;
}

interface GameNoticeProps {
  game: Outline;
  news: string;
  onDismiss: () => void;
}

export function GameNotice({ game, news, onDismiss }: GameNoticeProps): ReactNode {
  return (
    <Panel className="animate-pop p-3!">
      <p className="text-lg/tight font-extrabold wrap-anywhere" dir="ltr">
        {news} {opponentIn(game)?.isBot && <Badge>Bot</Badge>}
      </p>
      <p className="text-sm text-muted">{termsOf(game)}</p>
      <div className="mt-2 flex flex-wrap gap-2">
        {dutyIn(game) === 'answer' ? (
          <AnswerButtons game={game} />
        ) : (
          <LinkButton size="small" variant="primary" href={gamePath(game)} prefetch={false}>
            Go to the game
          </LinkButton>
        )}
        <Button size="small" aria-label="Dismiss" title="Dismiss" className="ml-auto" onClick={onDismiss}>
          <Icon name="close" />
        </Button>
      </div>
    </Panel>
  );
}
