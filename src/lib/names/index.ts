import { deburr } from 'es-toolkit';
import unhomoglyph from 'unhomoglyph';
import { NAME_LENGTH } from '../limits';
import { Refusal } from '../refusal';

const JOINING_SCRIPTS = [
  'Arab',
  'Deva',
  'Beng',
  'Guru',
  'Gujr',
  'Orya',
  'Taml',
  'Telu',
  'Knda',
  'Mlym',
  'Sinh',
];
const JOINING_LETTER = `[${JOINING_SCRIPTS.map((script) => `\\p{Script=${script}}`).join('')}]`;
/** Persian and Indic spelling needs a joiner between two letters, or after a virama. */
const SPELLING_JOINER = new RegExp(
  `(?<=${JOINING_LETTER})(?:[\\u200c\\u200d](?=${JOINING_LETTER})|(?<=\\p{M})[\\u200c\\u200d])`,
  'gu',
);
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{C}\p{Zl}\p{Zp}]/u;
/** Apostrophes; Catalan's, Japanese and Chinese middle dots; Japanese, Hebrew and Tibetan marks within a name. */
const PUNCTUATION = `'‘’·・･‧゠\u05f3\u05f4\u05be\u0f0b`;
const NOT_ALLOWED = new RegExp(`[^\\p{L}\\p{M}\\p{Nd}_.\\- ${PUNCTUATION}]`, 'u');
/** Enough for pointed Hebrew and for Tibetan's stacks. */
const MAX_MARKS = 4;
const PILE_OF_MARKS = new RegExp(`[\\p{Mn}\\p{Me}]{${MAX_MARKS + 1}}`, 'u');
const LOOKALIKE_SCRIPTS = [/\p{Script=Latin}/u, /\p{Script=Cyrillic}/u, /\p{Script=Greek}/u];

function tidy(typed: string): string {
  return typed.trim().replace(/\p{Zs}+/gu, ' ');
}

/** The name as it will be shown, or a refusal that says what to change. */
export function parseName(typed: string): string {
  const name = tidy(typed);
  const problem = problemWith(name);
  if (problem) throw problem;
  return name;
}

/** Such as "Anna 2", with the name cut short if the number needs the room. */
export function numbered(name: string, number: number): string {
  const room = NAME_LENGTH.max - ` ${number}`.length;
  return `${[...name.normalize('NFC')].slice(0, room).join('').trimEnd()} ${number}`;
}

function problemWith(name: string): Refusal | null {
  const { length } = [...name.normalize('NFC')];
  if (length < NAME_LENGTH.min || length > NAME_LENGTH.max) {
    return new Refusal('NAME_LENGTH', NAME_LENGTH);
  }
  const visible = name.replace(SPELLING_JOINER, '');
  if (INVISIBLE.test(visible)) return new Refusal('NAME_INVISIBLE');
  const stray = NOT_ALLOWED.exec(visible);
  if (stray) return new Refusal('NAME_CHARACTER', { character: stray[0] });
  if (!/[\p{L}\p{Nd}]/u.test(visible)) return new Refusal('NAME_NEEDS_LETTER');
  if (PILE_OF_MARKS.test(visible.normalize('NFD')))
    return new Refusal('NAME_STACKS_ACCENTS', { max: MAX_MARKS });
  const words = visible.normalize('NFKC').split(/[_.\- ]/);
  if (words.some((word) => LOOKALIKE_SCRIPTS.filter((script) => script.test(word)).length > 1)) {
    return new Refusal('NAME_MIXES_SCRIPTS');
  }
  return null;
}

/** Equal for names that differ only in spacing, letter case, Unicode form or style of apostrophe. Takes any text. */
export function nameKey(typed: string): string {
  return (
    tidy(typed.normalize('NFKC'))
      .replace(/[\u200c\u200d]/g, '')
      .replace(/[‘’]/g, "'")
      // Down, up and down again folds the letters that do not map one to one, such as ẞ, ß and SS.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replaceAll('ς', 'σ')
      .replaceAll('i\u0307', 'i')
      .normalize('NFKC')
      // PostgreSQL's text cannot hold these. No name holds the replacement, so the look-up finds nobody.
      .replace(/[\0\p{Cs}]/gu, '\ufffd')
  );
}

/** Marks that people leave out when they type. The vowel signs of Indic scripts, Thai and kana are spelling, and stay. */
const OPTIONAL_MARKS = [
  /[\u0300-\u036f]|[\u1ab0-\u1aff]|[\u1dc0-\u1dff]/g, // Latin, Greek and Cyrillic accents
  /[\u0483-\u0489]/g, // Church Slavonic marks
  /(?=\p{M})[\u0590-\u077f\u07c0-\u08ff]/gu, // Points of Hebrew, Arabic, Syriac, N'Ko, Samaritan and Mandaic
  /\u0640/g, // Arabic's stretching stroke
  /[\u093c\u09bc\u0a3c\u0abc\u0b3c\u0c3c\u0cbc]/g, // The Indic nukta
  /[\u0951-\u0954]/g, // Vedic accents
  /[\u135d-\u135f]/g, // Ethiopic length marks
];

/** Like `nameKey`, but blind to accents, points and strokes, so that "zoe" finds Zoë and "lukasz" Łukasz. */
export function searchKey(typed: string): string {
  const bare = OPTIONAL_MARKS.reduce((key, marks) => key.replace(marks, ''), nameKey(typed).normalize('NFD'));
  return deburr(bare).replace(/[\u02bb\u02bc\u05f3]/g, "'");
}

/** Equal for names that look alike as typed, such as Bill and BiII: the skeleton of Unicode's standard 39. */
export function skeletonOf(name: string): string {
  return unhomoglyph(name.normalize('NFD').replace(/\p{Default_Ignorable_Code_Point}/gu, '')).normalize(
    'NFD',
  );
}

/** The skeleton in ASCII, which a database in any encoding can hold. */
export function skeletonKey(name: string): string {
  return encodeURIComponent(skeletonOf(name));
}
