import type { TournamentFormat } from '@/ui/shared/api/generated/graphql';
import { ARENA } from './arena';
import { KNOCKOUT } from './knockout';
import { ROUND_ROBIN } from './round-robin';
import type { FormatView } from './view';

/** In the order in which the form offers them. */
export const FORMATS: Record<TournamentFormat, FormatView> = { ARENA, KNOCKOUT, ROUND_ROBIN };
