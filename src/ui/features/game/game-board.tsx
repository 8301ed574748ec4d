import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { hasEnded } from '@/lib/game/state';
import type { Game } from '@/ui/features/game/game';
import type { OnlinePlay } from '@/ui/features/game/use-play';
import { explain } from '@/ui/shared/api/explain';
import { CancelGameDocument, ResignGameDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { eventIn, readyGames, useChime, useShown } from '@/ui/shared/games/attention';
import { isPaired } from '@/ui/shared/games/outline';
import { Button } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { useHydrated, useWakeLock } from '@/ui/shared/kit/hooks';
import { Notice, Problem } from '@/ui/shared/kit/notice';
import { sharedList } from '@/ui/shared/kit/shared-list';
import { useStored } from '@/ui/shared/kit/stored';
import { useWeaponKeys } from '@/ui/shared/ring/keys';
import { MuteButton } from '@/ui/shared/ring/mute-button';
import { SealCheck } from '@/ui/shared/ring/seal-check';
import { WeaponButtons } from '@/ui/shared/ring/weapon-buttons';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { OnlineRing } from './online-ring';
import { useMarkSeen } from './use-play';

/** The ring with a player's controls: all that it takes to play or watch. */
export function GameBoard({ play, beside }: { play: OnlinePlay; beside?: ReactNode }): ReactNode {
  const t = useTranslations();
  const { game, moves, error } = play;
  const suspended = useViewer()?.user.suspended;
  const playing = isPlaying(play) && !suspended;
  useMarkSeen(play);
  useShown(game.id);
  useWakeLock(game.format === 'LIVE' && isPaired(game) && !hasEnded(game));
  return (
    <>
      <div
        className={clsx(
          'grid items-start gap-4',
          playing && 'squat:grid-cols-[1fr_8rem]',
          beside && 'lg:grid-cols-[1fr_22rem] lg:gap-6 squat:grid-cols-2',
        )}
      >
        <OnlineRing play={play} />
        {playing && <PlayControls play={play} />}
        {beside}
      </div>
      {moves.refusal && <Notice className="mx-auto">{moves.refusal}</Notice>}
      {error !== undefined && <Problem of={explain(t, error)} />}
      <HouseSeal play={play} />
    </>
  );
}

/** A live game keeps its buttons through the last reveal, so that their going does not give the result away. */
function isPlaying({ game, seat, playback }: OnlinePlay): boolean {
  const over = game.format === 'LIVE' ? playback.resultKnown : hasEnded(game);
  return seat !== null && isPaired(game) && !over;
}

function PlayControls({ play }: { play: OnlinePlay }): ReactNode {
  const t = useTranslations();
  const { game, seat, ready, moves, playback } = play;
  const hydrated = useHydrated();
  useWeaponKeys(moves.choose);
  const live = game.format === 'LIVE';
  return (
    <div className="grid items-center gap-4 lg:grid-cols-[1fr_28rem_1fr]">
      <div className="flex justify-center max-lg:empty:hidden lg:justify-end">
        {hydrated && game.status === 'WAITING' && !ready && <ReadyButton game={game} />}
      </div>
      <WeaponButtons
        label={t('game.yourWeapons')}
        seat={seat ?? 0}
        disabled={!hydrated || moves.openRound === null}
        selected={live ? (moves.chosen[0] ?? playback.round?.weapons[seat ?? 0] ?? null) : undefined}
        untimed={!live}
        onChoose={moves.choose}
        className="squat:grid-cols-1"
      />
      <div className="flex flex-wrap justify-center gap-2 lg:justify-start">
        {(game.canCancel || game.status !== 'WAITING') && <LeaveButton game={game} />}
        <MuteButton />
      </div>
    </div>
  );
}

function ReadyButton({ game }: { game: Game }): ReactNode {
  const t = useTranslations();
  useChime([eventIn(game)]);
  return (
    <Button
      autoFocus
      variant="primary"
      size="large"
      className="w-full max-w-md lg:w-auto squat:px-2 squat:text-lg"
      onClick={() => readyGames.add(game.id)}
    >
      {t('game.imReady')}
    </Button>
  );
}

function LeaveButton({ game }: { game: Game }): ReactNode {
  const t = useTranslations();
  const actions = { cancel: useAction(CancelGameDocument), resign: useAction(ResignGameDocument) };
  const [open, setOpen] = useState(false);
  // Fixed when asked, so that a "yes" to cancelling can never turn into a resignation.
  const [asked, setAsked] = useState<keyof typeof actions>('cancel');
  const way = game.canCancel ? 'cancel' : 'resign';
  const { pending, problem } = actions[asked];

  const tooLate = asked !== way && !pending;

  function ask(): void {
    if (!pending) setAsked(way);
    setOpen(true);
  }

  async function leave(): Promise<void> {
    if (pending) return;
    // The dialog may have been closed meanwhile, and it is what shows a refusal.
    if (!(await actions[asked].send({ gameId: game.id }))) setOpen(true);
  }

  return (
    <>
      <Button size="small" aria-haspopup="dialog" busy={pending} disabled={hasEnded(game)} onClick={ask}>
        {t(pending ? `game.leaving.${asked}` : `game.leaveLabels.${way}`)}
      </Button>
      <Dialog
        title={t(`game.leaveQuestions.${asked}`)}
        open={open && !hasEnded(game)}
        onClose={() => setOpen(false)}
      >
        <div className="flex flex-col gap-4">
          <p role="status" className="text-lg">
            {tooLate && t('game.tooLateToCancel')}
            {!tooLate && (pending ? t('game.leavingUnderWay') : t(`game.leaveCosts.${asked}`))}
          </p>
          {problem && !tooLate && <Notice kind="error">{problem.message}</Notice>}
          <div className="flex flex-wrap gap-3">
            <Button variant="danger" busy={pending} disabled={tooLate} onClick={() => void leave()}>
              {t(pending ? `game.leaving.${asked}` : `game.leaveAnswers.${asked}`)}
            </Button>
            {!pending && <Button onClick={() => setOpen(false)}>{t('game.stay')}</Button>}
          </div>
        </div>
      </Dialog>
    </>
  );
}

/** Each entry is a game's id, a round's number and the seal that was shown before that round. */
const seenSeals = sharedList('roshambo.seals');

/** Checks the round on show, in play or in a replay, against the seal that this browser saw beforehand. */
function HouseSeal({ play: { game, playback } }: { play: OnlinePlay }): ReactNode {
  const { id, seal, currentRound } = game;
  const seen = useStored(seenSeals);
  const sealBefore = (round: number | null): string | null =>
    seen.find((entry) => entry.startsWith(`${id} ${round} `))?.split(' ')[2] ?? null;
  const isNew = seal !== null && sealBefore(currentRound) === null;
  useEffect(() => {
    if (isNew) seenSeals.add(`${id} ${currentRound} ${seal}`);
  }, [isNew, id, currentRound, seal]);

  const last = game.rounds[playback.shown.length - 1];
  const opened = last?.sealedText
    ? {
        round: last.number,
        seal: sealBefore(last.number),
        text: last.sealedText,
        weapon: last.weapons[1] ?? null,
      }
    : null;
  return <SealCheck seal={seal} opened={opened} />;
}
