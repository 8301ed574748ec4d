import type { NewGameBase } from '@/lib/game/create';
import { Refusal } from '@/lib/refusal';
import type { Dependencies } from '../dependencies';

/** Over 80 random bits: the id of a private game is its invitation. */
const GAME_ID_LENGTH = 16;
/** 165 bits. */
const SECRET_LENGTH = 32;

const WELL_FORMED = new RegExp(`^[0-9a-z]{${GAME_ID_LENGTH}}$`);

export function parseGameId(typed: string): string {
  const id = typed.trim().toLowerCase();
  if (!WELL_FORMED.test(id)) throw new Refusal('NO_SUCH_GAME');
  return id;
}

export function newGameBase({ randomText }: Dependencies, now: Date): NewGameBase {
  return { id: randomText(GAME_ID_LENGTH), secret: randomText(SECRET_LENGTH), now };
}
