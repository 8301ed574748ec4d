import type { Translate } from '#words';
import { REMOVED_ENTRANT_ID, type TournamentFormat, type TournamentStatus } from '@/lib/tournament/state';
import { type Message, msg } from '@/lib/words/message';
import type { RivalFragment, RoomFragment } from '@/ui/shared/api/generated/graphql';
import { liveTerms } from '@/ui/shared/games/terms';
import type { Tone } from '@/ui/shared/kit/tones';

export const FORMAT_NAMES: Record<TournamentFormat, Message> = {
  KNOCKOUT: msg('Knockout'),
  ROUND_ROBIN: msg('Round robin'),
};

export const STATUSES: Record<TournamentStatus, [Message, Tone]> = {
  OPEN: [msg('Open|to join'), 'blue'],
  RUNNING: [msg('In play'), 'gold'],
  FINISHED: [msg('Finished'), 'green'],
  CANCELLED: [msg('Cancelled'), 'plain'],
};

const LAST_STAGES = [msg('Final'), msg('Semi-finals'), msg('Quarter-finals')];

export function stageName(
  t: Translate,
  { format, stages, entrantCount }: RoomFragment,
  stage: number,
): string {
  if (format === 'ROUND_ROBIN') return t('Stage {stage} of {stages}', { stage, stages });
  const toGo = (stages ?? stage) - stage;
  const name = LAST_STAGES[toGo];
  const places = 2 ** (toGo + 1);
  if (name) return t(name);
  return places > entrantCount ? t('First stage') : t('Last {count}', { count: places });
}

export function rulesOf(t: Translate, room: RoomFragment): string {
  const terms = liveTerms(t, room);
  return `${t(FORMAT_NAMES[room.format])} · ${room.friendly ? t('{terms}, friendly', { terms }) : terms}`;
}

export function playerCount(t: Translate, count: number): string {
  return t('{count, plural, one {# player} other {# players}}', { count });
}

export function nameOf(t: Translate, { id, name }: RivalFragment): string {
  return id === String(REMOVED_ENTRANT_ID) ? t('Removed') : name;
}
