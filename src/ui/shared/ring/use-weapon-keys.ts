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
