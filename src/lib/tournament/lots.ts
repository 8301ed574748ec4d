import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { sortBy } from 'es-toolkit';

/** An order that nobody without the seed can foresee, and that is the same however often it is asked for. */
export function byLot(seed: string, occasion: string, userIds: readonly number[]): number[] {
  const tickets = userIds.map((userId) => ({
    userId,
    ticket: bytesToHex(sha256(utf8ToBytes(`${seed}:${occasion}:${userId}`))),
  }));
  return sortBy(tickets, ['ticket']).map(({ userId }) => userId);
}
