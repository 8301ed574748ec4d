import { useEffect, useState } from 'react';
import { KEYS_FORMAT, slotOf } from '@/lib/local/keys';
import type { Seat } from '@/lib/seats';
import type { Weapon } from '@/lib/weapons';
import { useWindowEvent } from '../kit/hooks';
import { stored } from '../kit/stored';

export const storedKeys = stored(KEYS_FORMAT);

const TAKES_TYPING = 'input:not([type=radio], [type=checkbox]), textarea, select, [contenteditable], dialog';

/** Calls back for each key press that is not a shortcut, typing in a field or meant for a dialog. */
export function useGameKeys(onKey: (event: KeyboardEvent) => void): void {
  useWindowEvent('keydown', (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.target instanceof Element && event.target.closest(TAKES_TYPING)) return;
    onKey(event);
  });
}

/**
 * Reports each fresh press of the player's six stored keys; the caller decides whether it counts.
 * Where one person plays, ignore `seat`, and either set of keys works.
 * `pressedAt` is when the key went down, which a stalled frame does not change.
 */
export function useWeaponKeys(onChoose: (weapon: Weapon, seat: Seat, pressedAt: number) => void): void {
  useGameKeys((event) => {
    const slot = slotOf(storedKeys.get(), event.code);
    if (!slot) return;
    event.preventDefault();
    if (!event.repeat) onChoose(slot.weapon, slot.seat, event.timeStamp);
  });
}

declare global {
  interface Navigator {
    /** Chromium only, and only on secure pages. */
    keyboard?: { getLayoutMap: () => Promise<ReadonlyMap<string, string>> };
  }
}

const SYMBOLS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
  IntlBackslash: '<',
  IntlRo: 'ろ',
  IntlYen: '¥',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
};

/** Names physical keys by what they type: as seen when pressed, as the browser says, or else as on a US keyboard. */
export function useKeyLabels(): (code: string) => string {
  const [typed, setTyped] = useState<Record<string, string>>({});

  useEffect(() => {
    navigator.keyboard?.getLayoutMap().then(
      (layout) => setTyped((seen) => ({ ...Object.fromEntries(layout), ...seen })),
      // Refused inside a frame, where presses still tell.
      () => undefined,
    );

    function learn({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
      if (shiftKey || altKey || ctrlKey || metaKey || !/^\S$/u.test(key) || code.startsWith('Numpad')) return;
      setTyped((seen) => (seen[code] === key ? seen : { ...seen, [code]: key }));
    }
    addEventListener('keydown', learn, true);
    return () => removeEventListener('keydown', learn, true);
  }, []);

  return (code) => {
    const letter = typed[code];
    if (!letter) return SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
    // The capital of ß is two letters, and on no key.
    return letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;
  };
}
