import { type ReactNode, useState } from 'react';
import { hasEnded } from '@/lib/game/state';
import { CancelGameDocument, ResignGameDocument } from '@/ui/shared/api/generated/graphql';
import { useSend } from '@/ui/shared/api/use-send';
import { Button } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { Notice } from '@/ui/shared/kit/notice';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { useAttempt } from '../use-attempt';
import type { Game } from './game';

const WAYS_OUT = {
  cancel: { label: 'Cancel game', question: 'Cancel this game?', cost: 'It will count for neither side.' },
  resign: { label: 'Resign', question: 'Resign this game?', cost: 'It will count as a loss.' },
};
type WayOut = keyof typeof WAYS_OUT;

export function LeaveButton({ game }: { game: Game }): ReactNode {
  const hydrated = useHydrated();
  // Fixed when asked, so that a "yes" to cancelling can never turn into a resignation.
  const [asked, setAsked] = useState<WayOut | null>(null);
  const way = game.canCancel ? 'cancel' : 'resign';
  const close = (): void => setAsked(null);
  return (
    <>
      <Button
        size="small"
        aria-haspopup="dialog"
        disabled={!hydrated || hasEnded(game)}
        onClick={() => setAsked(way)}
      >
        {WAYS_OUT[way].label}
      </Button>
      <Dialog
        title={asked && WAYS_OUT[asked].question}
        open={asked !== null && !hasEnded(game)}
        onClose={close}
      >
        {asked && <Confirmation gameId={game.id} way={asked} tooLate={asked !== way} onClose={close} />}
      </Dialog>
    </>
  );
}

interface ConfirmationProps {
  gameId: string;
  way: WayOut;
  tooLate: boolean;
  onClose: () => void;
}

function Confirmation({ gameId, way, tooLate, onClose }: ConfirmationProps): ReactNode {
  const send = useSend();
  const { attempt, error } = useAttempt();
  const leave = (): Promise<unknown> =>
    way === 'cancel' ? send(CancelGameDocument, { gameId }) : send(ResignGameDocument, { gameId });
  return (
    <div className="flex flex-col gap-4">
      <p role="status" className="text-lg">
        {tooLate
          ? 'Your opponent has chosen, so it is too late to cancel. You can still resign.'
          : WAYS_OUT[way].cost}
      </p>
      {error && !tooLate && <Notice kind="error">{error.message}</Notice>}
      <div className="flex flex-wrap gap-3">
        <Button variant="danger" disabled={tooLate} onClick={() => attempt(leave)}>
          Yes, {way}
        </Button>
        <Button onClick={onClose}>Stay in the game</Button>
      </div>
    </div>
  );
}
