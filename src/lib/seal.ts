import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Weapon } from './weapons';

/** The weapon and a salt. One salt tells nothing of the secret, nor of another round's. */
export function sealedText(weapon: Weapon, secret: string, round: number): string {
  return `${weapon}:${bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(String(round))))}`;
}

export function sealOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}
