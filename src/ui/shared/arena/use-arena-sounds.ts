import { useEffect } from 'react';
import type { Pair } from '@/lib/seats';
import { playSound, type Sound } from './sounds';
import type { ArenaPhase, ArenaSide } from './types';

export function useArenaSounds(phase: ArenaPhase, [first, second]: Pair<ArenaSide>): void {
  useCue('lock', Boolean(first.lockedIn || first.ownChoice));
  useCue('lock', Boolean(second.lockedIn || second.ownChoice));
  useCue('reveal', phase.kind === 'reveal' && phase.round.number);
  useCue('fanfare', phase.kind === 'over' && phase.winnerSeat !== null);
}

/** Plays each time the cue changes to something other than false. */
function useCue(sound: Sound, cue: boolean | number): void {
  useEffect(() => {
    if (cue !== false) playSound(sound);
  }, [sound, cue]);
}
