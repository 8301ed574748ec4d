import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

/** A number that nobody without the seed can foresee, and that is the same each time. The lowest wins. */
export function lotOf(seed: string, occasion: string, userId: number): number {
  return new DataView(sha256(utf8ToBytes(`${seed}:${occasion}:${userId}`)).buffer).getInt32(0);
}
