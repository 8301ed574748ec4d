import { parseLength, type LengthSettings } from '../game/create';
import { ROUND_SECONDS } from '../limits';
import { requireWithin } from '../within';
import { DEFAULT_TOURNAMENT, SHOW_UP_SECONDS } from './limits';
import { parseTournamentName } from './name';
import type { TournamentSettings } from './state';

export type TournamentForm = Omit<TournamentSettings, keyof LengthSettings> & LengthSettings;

export function parseSettings(form: TournamentForm): TournamentSettings {
  return {
    name: parseTournamentName(form.name),
    format: form.format,
    ...parseLength(form, DEFAULT_TOURNAMENT.scoreLimit),
    roundSeconds: requireWithin('roundSeconds', form.roundSeconds, ROUND_SECONDS),
    showUpSeconds: requireWithin('showUpSeconds', form.showUpSeconds, SHOW_UP_SECONDS),
    friendly: form.friendly,
  };
}
