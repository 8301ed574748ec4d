import { Refusal } from '../refusal';
import { TOURNAMENT_NAME_LENGTH } from './limits';

/** Controls, line breaks, halves of characters, and the marks that would turn the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** A tournament's name as it will be shown. Any printable text will do. */
export function parseTournamentName(typed: string): string {
  const name = typed.trim().replace(/\p{Zs}+/gu, ' ');
  if (!VISIBLE.test(name) || [...name.normalize('NFC')].length > TOURNAMENT_NAME_LENGTH.max) {
    throw new Refusal('TOURNAMENT_NAME_LENGTH', TOURNAMENT_NAME_LENGTH);
  }
  if (UNPRINTABLE.test(name)) throw new Refusal('TOURNAMENT_NAME_UNPRINTABLE');
  return name;
}
