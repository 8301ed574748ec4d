'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type DOMAttributes, type ReactNode, useRef } from 'react';
import type { Seat } from '@/lib/seats';
import { type Weapon, WEAPONS } from '@/lib/weapons';
import { useStored } from '../kit/stored';
import { TONES } from '../kit/tones';
import { Hand } from './hand';
import { storedKeys, useKeyLabels } from './keys';

const FILLS = [
  {
    ready: TONES.red,
    resting: 'border-line bg-[color-mix(in_oklab,var(--color-red)_22%,var(--color-surface))]',
  },
  {
    ready: TONES.blue,
    resting: 'border-line bg-[color-mix(in_oklab,var(--color-blue)_22%,var(--color-surface))]',
  },
] as const;

interface WeaponButtonsProps {
  /** Names the group, such as "Your weapons". */
  label: string;
  /** Whose colour and hands to show. */
  seat: Seat;
  /** Whose stored keys to print on the buttons. `useWeaponKeys` makes them work. */
  keysOf?: Seat;
  /** Presses are ignored, but the buttons stay readable and keep the focus. */
  disabled?: boolean;
  /** Marks the viewer's own choice. Without it, nothing shows which button was pressed. */
  selected?: Weapon | null;
  /** With no clock running, a swipe scrolls and a double tap is one choice. */
  untimed?: boolean;
  onChoose: (weapon: Weapon) => void;
  className?: string;
}

export function WeaponButtons({
  label,
  seat,
  keysOf = 0,
  disabled,
  selected,
  untimed,
  onChoose,
  className,
}: WeaponButtonsProps): ReactNode {
  const t = useTranslations();
  const keys = useStored(storedKeys);
  const labelOf = useKeyLabels();

  const pressesOf = usePresses(untimed, (weapon) => disabled || onChoose(weapon));

  return (
    <div
      role="group"
      aria-label={label}
      data-weapons
      className={clsx(
        '@container mx-auto grid w-full max-w-md grid-cols-3 gap-1 sm:gap-3 squat:gap-2',
        className,
      )}
    >
      {WEAPONS.map((weapon) => (
        <button
          key={weapon}
          type="button"
          aria-keyshortcuts={labelOf(keys[keysOf][weapon])}
          aria-disabled={disabled}
          aria-pressed={selected === undefined ? undefined : selected === weapon}
          {...pressesOf(weapon)}
          className={clsx(
            'flex min-w-0 flex-col items-center gap-0.5 rounded-xl border-2 pt-1 pb-2 shadow-button select-none [-webkit-tap-highlight-color:transparent] sm:border-3 squat:pt-0.5 squat:pb-1',
            !disabled && 'cursor-pointer',
            disabled || untimed ? 'touch-manipulation' : 'touch-none',
            selected === weapon ? TONES.gold : FILLS[seat][disabled ? 'resting' : 'ready'],
          )}
        >
          <Hand weapon={weapon} seat={seat} className="w-5/6 max-w-22 squat:max-w-11 short:max-w-12" />
          <span className="flex flex-col items-center gap-1 font-display text-[0.6875rem] @3xs:text-base @xs:flex-row @sm:gap-2 @sm:text-lg squat:flex-row squat:text-sm">
            {t(`ring.weapons.${weapon}`)}
            <kbd
              translate="no"
              className="min-w-7 rounded-md border-2 border-b-4 border-ink bg-cream px-1 font-sans text-sm font-extrabold text-ink pointer-coarse:hidden"
            >
              {labelOf(keys[keysOf][weapon])}
            </kbd>
          </span>
        </button>
      ))}
    </div>
  );
}

const DOUBLE_TAP_MS = 400;

type Handlers = Pick<DOMAttributes<HTMLElement>, 'onClick' | 'onPointerDown'>;

/** Gives each weapon's button the handlers that turn one deliberate press into one choice. */
function usePresses(
  untimed: boolean | undefined,
  choose: (weapon: Weapon) => unknown,
): (weapon: Weapon) => Handlers {
  const pointed = useRef(false);
  const last = useRef<{ weapon: Weapon; at: number }>(null);

  if (untimed)
    return (weapon) => ({
      onClick({ timeStamp }) {
        if (last.current?.weapon === weapon && timeStamp - last.current.at < DOUBLE_TAP_MS) return;
        last.current = { weapon, at: timeStamp };
        choose(weapon);
      },
    });

  return (weapon) => ({
    // A phone sends no click while two fingers are down, so the choice is made on the press.
    onPointerDown({ button }) {
      pointed.current = button === 0;
      if (pointed.current) choose(weapon);
    },
    onClick({ detail }) {
      if (detail === 0 || !pointed.current) choose(weapon);
      pointed.current = false;
    },
  });
}
