import { Refusal } from '@/lib/refusal';

/** Over 80 random bits: the id of a private game is its invitation. */
export const GAME_ID_LENGTH = 16;

const WELL_FORMED = new RegExp(`^[0-9a-z]{${GAME_ID_LENGTH}}$`);

export function parseGameId(typed: string): string {
  const id = typed.trim().toLowerCase();
  if (!WELL_FORMED.test(id)) throw new Refusal('NO_SUCH_GAME');
  return id;
}
