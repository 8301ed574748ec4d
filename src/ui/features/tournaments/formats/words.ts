import type { MessageKey } from '@/lib/words/catalogue';
import type { TournamentFormat } from '@/ui/shared/api/generated/graphql';

interface FormatWords {
  name: MessageKey;
  /** For the form. `{max}` is the most entrants. */
  summary: MessageKey;
  /** What joining means once there are no more seats. */
  lateJoin: MessageKey;
}

/** Apart from the views, so that a page which only names a format loads none. The form offers them in this order. */
export const FORMAT_WORDS: Record<TournamentFormat, FormatWords> = {
  ARENA: {
    name: 'tournaments.arena',
    summary: 'tournaments.arenaSummary',
    lateJoin: 'tournaments.arenaLateJoin',
  },
  KNOCKOUT: {
    name: 'tournaments.knockout',
    summary: 'tournaments.knockoutSummary',
    lateJoin: 'tournaments.knockoutLateJoin',
  },
  ROUND_ROBIN: {
    name: 'tournaments.roundRobin',
    summary: 'tournaments.roundRobinSummary',
    lateJoin: 'tournaments.roundRobinLateJoin',
  },
};

export const FORMAT_OPTIONS = Object.entries(FORMAT_WORDS).map(([value, { name }]) => ({
  value: value as TournamentFormat,
  label: name,
}));
