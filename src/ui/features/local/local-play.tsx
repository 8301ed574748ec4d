'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, type RefObject, useRef } from 'react';
import { isolate } from '@/lib/isolate';
import { isRunning, type LocalSet, winningScore } from '@/lib/local/set';
import { scoresOf } from '@/lib/round';
import { perSeat, type Seat } from '@/lib/seats';
import type { Translate } from '@/lib/words/catalogue';
import { Button } from '@/ui/shared/kit/button';
import { DialogButton } from '@/ui/shared/kit/dialog';
import { useStored } from '@/ui/shared/kit/stored';
import { useGameKeys, useWeaponKeys } from '@/ui/shared/ring/keys';
import { MuteButton } from '@/ui/shared/ring/mute-button';
import { Ring } from '@/ui/shared/ring/ring';
import { WeaponButtons } from '@/ui/shared/ring/weapon-buttons';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { SettingsForm } from './settings-form';
import { defaultName, namesOf, storedSetsWon, storedSettings } from './stores';
import { type LocalGame, useLocalSet } from './use-local-set';

interface LocalPlayProps {
  game: LocalGame;
  cpu?: {
    name: string;
    face: ReactNode;
    /** Stands where the second player's buttons would. */
    controls: ReactNode;
    /** What to do after a win. It takes the place of the weapons. */
    offer: ReactNode;
  };
}

/** The hands, the weapon buttons and the controls of a local game. */
export function LocalPlay({ game, cpu }: LocalPlayProps): ReactNode {
  const t = useTranslations();
  const { rival, set, dispatch } = game;
  const settings = useStored(storedSettings);
  const setsWon = useStored(storedSetsWon)[rival];

  const mainButton = useRef<HTMLButtonElement>(null);

  const alone = rival !== 'friend';
  const viewer = useViewer();
  const names = cpu
    ? ([settings.names[0] || (viewer?.user.name ?? defaultName(t, 0)), cpu.name] as const)
    : namesOf(t, settings);
  const scores = scoresOf(set.rounds);
  const ownChoice = alone ? set.choices[0] : undefined;

  useWeaponKeys((weapon, seat, at) => dispatch({ type: 'choose', seat, weapon }, at));

  const buttonsFor = (seat: Seat): ReactNode => (
    <WeaponButtons
      label={t('local.weaponsOf', { name: isolate(names[seat]) })}
      seat={seat}
      keysOf={seat}
      disabled={set.stage.kind !== 'countdown'}
      selected={ownChoice}
      onChoose={(weapon) => dispatch({ type: 'choose', seat, weapon })}
      className="squat:grid-cols-1"
    />
  );

  return (
    <div
      className="grid grid-cols-2 items-center gap-x-3 gap-y-4 lg:grid-cols-[1fr_auto_1fr] lg:gap-x-6 squat:grid-cols-[7.5rem_1fr_7.5rem] squat:items-start squat:gap-y-3 short:gap-y-3"
      // A weapon that kept the focus after a click would take Space away from the game.
      onClick={({ detail }) => detail > 0 && mainButton.current?.focus({ preventScroll: true })}
    >
      <div className="col-span-full squat:col-[2] squat:row-1">
        <Ring
          phase={set.stage}
          goal={{ scoreLimit: winningScore(set, settings.scoreLimit) }}
          detail={hintFor(t, set)}
          sides={perSeat((seat) => ({
            name: names[seat],
            face: seat === 1 && cpu?.face,
            score: scores[seat],
            setsWon: setsWon[seat],
            lockedIn: set.choices[seat] !== null,
            ownChoice: seat === 0 ? ownChoice : undefined,
          }))}
        />
      </div>
      <div
        data-weapons
        className={clsx('lg:self-start squat:col-[1] squat:row-1', alone && 'max-lg:col-span-full')}
      >
        {cpu?.offer || buttonsFor(0)}
      </div>
      <div className={clsx('col-span-full lg:col-auto squat:col-span-full', !alone && 'max-lg:order-last')}>
        <Controls game={game} mainButton={mainButton} secondary={Boolean(cpu?.offer)} />
      </div>
      <div
        data-weapons={alone ? undefined : true}
        className={clsx('squat:col-[3] squat:row-1', alone && 'max-lg:col-span-full')}
      >
        {cpu ? cpu.controls : buttonsFor(1)}
      </div>
    </div>
  );
}

function hintFor(t: Translate, { stage }: LocalSet): ReactNode {
  const tags = { keys: (text: ReactNode) => <span className="pointer-coarse:hidden">{text}</span> };
  if (stage.kind === 'idle') return t.rich('local.startHint', tags);
  if (stage.kind === 'lead-in') return t('local.leadInHint');
  if (stage.kind !== 'paused') return undefined;
  return t.rich(stage.unattended ? 'local.idleHint' : 'local.pausedHint', tags);
}

export function HotseatGame(): ReactNode {
  return <LocalPlay game={useLocalSet('friend')} />;
}

/** Space starts and pauses, unless the focus is on a button outside the game or on a weapon that can be chosen. */
function spacePressesButton({ stage }: LocalSet): boolean {
  const focused = document.activeElement;
  if (!focused?.matches('button')) return false;
  return (
    !focused.closest('main') || (stage.kind === 'countdown' && focused.closest('[data-weapons]') !== null)
  );
}

interface ControlsProps {
  game: LocalGame;
  mainButton: RefObject<HTMLButtonElement | null>;
  /** Something else on the page is the thing to press. */
  secondary: boolean;
}

function Controls({ game, mainButton, secondary }: ControlsProps): ReactNode {
  const { rival, set, ready, dispatch } = game;
  const t = useTranslations();

  const { kind } = set.stage;
  const running = isRunning(set);
  const pause = (): void => dispatch({ type: 'pause' });
  const startOrPause = (): void => dispatch({ type: running ? 'pause' : 'start' });

  useGameKeys((event) => {
    if (event.key === 'Escape') pause();
    if (event.code !== 'Space' || spacePressesButton(set)) return;
    event.preventDefault();
    // This also brings the game into view.
    mainButton.current?.focus();
    if (!event.repeat) startOrPause();
  });

  return (
    <div className="mx-auto flex max-w-md items-center gap-2 lg:w-48 lg:flex-wrap lg:justify-between lg:gap-y-3">
      <Button
        ref={mainButton}
        variant={secondary ? 'secondary' : 'primary'}
        disabled={!ready}
        aria-keyshortcuts="Space"
        className="grow px-2! lg:w-full"
        icon={running ? 'pause' : 'play'}
        onClick={startOrPause}
      >
        {running || kind === 'lead-in' ? t('local.pause') : t(`local.startLabels.${kind}`)}
      </Button>
      <Button
        size="small"
        icon="restart"
        title={t('local.restart')}
        onClick={() => dispatch({ type: 'restart' })}
      />
      <MuteButton />
      <DialogButton
        opener={{ size: 'small', icon: 'settings', title: t('local.settings'), onClick: pause }}
        title={t('local.settings')}
      >
        {(close) => <SettingsForm rival={rival} onDone={close} />}
      </DialogButton>
    </div>
  );
}
