import type { Weapon } from '../weapons';
import { type Message, msg } from './message';

/** Within a sentence. */
export const WEAPON_WORDS: Record<Weapon, Message> = {
  ROCK: msg('rock'),
  PAPER: msg('paper'),
  SCISSORS: msg('scissors'),
};
