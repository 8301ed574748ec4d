import {
  OPPONENT_FORMAT,
  type Rival,
  SETS_WON_FORMAT,
  type Settings,
  SETTINGS_FORMAT,
} from '@/lib/local/settings';
import { type Pair, perSeat, type Seat, withSeat } from '@/lib/seats';
import type { Translate } from '@/lib/words/catalogue';
import { stored } from '@/ui/shared/kit/stored';

export const storedSettings = stored(SETTINGS_FORMAT);
export const storedSetsWon = stored(SETS_WON_FORMAT);
export const storedOpponent = stored(OPPONENT_FORMAT);

export function changeSettings(change: Partial<Settings>): void {
  storedSettings.set({ ...storedSettings.get(), ...change });
}

export function countSetWon(rival: Rival, seat: Seat): void {
  const all = storedSetsWon.get();
  storedSetsWon.set({ ...all, [rival]: withSeat(all[rival], seat, all[rival][seat] + 1) });
}

export function resetSetsWon(rival: Rival): void {
  storedSetsWon.set({ ...storedSetsWon.get(), [rival]: [0, 0] });
}

export function defaultName(t: Translate, seat: Seat): string {
  return t('local.playerNumber', { number: seat + 1 });
}

export function namesOf(t: Translate, { names }: Settings): Pair<string> {
  return perSeat((seat) => names[seat] || defaultName(t, seat));
}
