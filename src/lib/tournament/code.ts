/** No 0, O, 1, I, L, 2, Z, 5, S, 6, G, 8, B or U, which are taken for others, and no vowel to spell a word with. */
const ALPHABET = 'CDFHJKMNPQRTVWXY3479';
const CODE_LENGTH = 6;

const WELL_FORMED = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

/** `randomText` gives letters and digits; those outside the alphabet are passed over, so the rest stay equally likely. */
export function newCode(randomText: (length: number) => string): string {
  const usable = [...randomText(4 * CODE_LENGTH).toUpperCase()].filter((one) => ALPHABET.includes(one));
  return usable.length >= CODE_LENGTH ? usable.slice(0, CODE_LENGTH).join('') : newCode(randomText);
}

/** Takes any letter case or width, and stray spaces or dashes. Null for what cannot be a code. */
export function parseCode(typed: string): string | null {
  const code = typed
    .normalize('NFKC')
    .replace(/[\s\p{Dash}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase();
  return WELL_FORMED.test(code) ? code : null;
}

/** In two halves, to be read aloud. */
export function spacedCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}
