/** Leaves out the characters that are mistaken for others: 0, O, 1, I, L, 2, Z, 5, S, 6, G, 8, B and U. */
const ALPHABET = 'CDFHJKMNPQRTVWXY3479';
const CODE_LENGTH = 6;

const WELL_FORMED = new RegExp(`^[${ALPHABET}]+$`);

/** A doubled character, or one inside the code that can be read as a vowel. */
const READS_AS_A_WORD = /(.)\1|.[VY34]./;
/** Words and abbreviations that are understood without their vowels. */
const READS_AS_RUDE =
  /F[CKQX9]|PH[CKQ]|[CK]NT|[CDPRT]CK|D[KX]|DMN|CRP|PRN|TWT|WNK|JRK|N9|MF|WT[FH]|THC|NPD|NTM|FDP|HDP|PTN|PQP|CNM|TMD|KRW/;

/** `randomText` gives letters and digits. Skipping those outside the alphabet keeps the rest equally likely. */
export function newCode(randomText: (length: number) => string, length = CODE_LENGTH): string {
  for (;;) {
    const usable = [...randomText(4 * length).toUpperCase()].filter((one) => ALPHABET.includes(one));
    const code = usable.slice(0, length).join('');
    const spellsSomething = READS_AS_A_WORD.test(code) || READS_AS_RUDE.test(code.replaceAll('7', 'T'));
    if (code.length === length && !spellsSomething) return code;
  }
}

/** Takes any letter case or width, and stray spaces or dashes. Null for what cannot be a code. */
export function parseCode(typed: string, length = CODE_LENGTH): string | null {
  const code = typed
    .normalize('NFKC')
    .replace(/[\s\p{Dash}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase();
  return code.length === length && WELL_FORMED.test(code) ? code : null;
}

/** In threes, to be read aloud. */
export function spacedCode(code: string): string {
  return code.replace(/.{3}(?=.)/g, '$& ');
}
