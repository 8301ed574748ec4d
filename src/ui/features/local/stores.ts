import { CPU_LEVEL_FORMAT, type Rival, SETS_WON_FORMAT } from '@/lib/local/rivals';
import { type Settings, SETTINGS_FORMAT } from '@/lib/local/settings';
import { type Seat, withSeat } from '@/lib/seats';
import { stored } from '@/ui/shared/kit/stored';

export const storedSettings = stored(SETTINGS_FORMAT);
export const storedSetsWon = stored(SETS_WON_FORMAT);
export const storedCpuLevel = stored(CPU_LEVEL_FORMAT);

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
