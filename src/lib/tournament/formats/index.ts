import type { TournamentFormat } from '../state';
import { arena } from './arena';
import type { Format } from './format';
import { knockout } from './knockout';
import { roundRobin } from './round-robin';

export const FORMATS: Record<TournamentFormat, Format> = {
  KNOCKOUT: knockout,
  ROUND_ROBIN: roundRobin,
  ARENA: arena,
};
