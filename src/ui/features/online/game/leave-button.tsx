import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { hasEnded } from '@/lib/game/state';
import { msg } from '@/lib/words/message';
import { CancelGameDocument, ResignGameDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { Button } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { Notice } from '@/ui/shared/kit/notice';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import type { OnlinePlay } from './use-online-play';

const WAYS_OUT = {
  cancel: {
    label: msg('Cancel game'),
    question: msg('Cancel this game?'),
    cost: msg('It will count for neither side.'),
    yes: msg('Yes, cancel'),
    underWay: msg('Cancelling…'),
  },
  resign: {
    label: msg('Resign'),
    question: msg('Resign this game?'),
    cost: msg('It will count as a loss.'),
    yes: msg('Yes, resign'),
    underWay: msg('Resigning…'),
  },
};
type WayOut = keyof typeof WAYS_OUT;

export function LeaveButton({ play: { game, receive } }: { play: OnlinePlay }): ReactNode {
  const t = useT();
  const hydrated = useHydrated();
  const actions = { cancel: useAction(CancelGameDocument), resign: useAction(ResignGameDocument) };
  const [open, setOpen] = useState(false);
  // Fixed when asked, so that a "yes" to cancelling can never turn into a resignation.
  const [asked, setAsked] = useState<WayOut>('cancel');
  const way = game.canCancel ? 'cancel' : 'resign';
  const { pending, problem } = actions[asked];
  const words = WAYS_OUT[asked];
  const tooLate = asked !== way && !pending;

  function ask(): void {
    if (!pending) setAsked(way);
    setOpen(true);
  }

  async function leave(): Promise<void> {
    if (pending) return;
    const answer = await actions[asked].send({ gameId: game.id });
    // The dialog may have been closed meanwhile, and it is what shows a refusal.
    if (!answer) return setOpen(true);
    receive('cancelGame' in answer ? answer.cancelGame : answer.resignGame);
  }

  return (
    <>
      <Button
        size="small"
        aria-haspopup="dialog"
        busy={pending}
        disabled={!hydrated || hasEnded(game)}
        onClick={ask}
      >
        {t(pending ? words.underWay : WAYS_OUT[way].label)}
      </Button>
      <Dialog title={t(words.question)} open={open && !hasEnded(game)} onClose={() => setOpen(false)}>
        <div className="flex flex-col gap-4">
          <p role="status" className="text-lg">
            {tooLate && t('Your opponent has chosen, so it is too late to cancel. You can still resign.')}
            {!tooLate && (pending ? t('This is on its way, and cannot be taken back.') : t(words.cost))}
          </p>
          {problem && !tooLate && <Notice kind="error">{problem.message}</Notice>}
          <div className="flex flex-wrap gap-3">
            <Button variant="danger" busy={pending} disabled={tooLate} onClick={() => void leave()}>
              {t(pending ? words.underWay : words.yes)}
            </Button>
            {!pending && <Button onClick={() => setOpen(false)}>{t('Stay in the game')}</Button>}
          </div>
        </div>
      </Dialog>
    </>
  );
}
