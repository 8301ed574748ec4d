import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

/** Numbers in [0, 1) that follow from the seed alone. */
export function seededRandom(seed: string): () => number {
  let drawn = 0;
  return () => new DataView(sha256(utf8ToBytes(`${seed} ${drawn++}`)).buffer).getUint32(0) / 2 ** 32;
}
