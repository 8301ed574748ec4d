import { searchKey, skeletonOf } from '.';
import { range } from 'es-toolkit';
import { AMBIGUOUS, COMPANIONS, EXCEPTIONS, UNMISTAKABLE, WHOLE_WORDS } from './obscene-words';

/** What people type in place of a letter. */
const STAND_INS: Record<string, string> = {
  a: '4@*',
  b: '8',
  e: '3*',
  g: '69',
  i: '1!*',
  l: '1',
  o: '0*',
  s: '5$',
  t: '7',
  u: '*',
};

/** A pattern for any of the words, however it is disguised. `repeat` follows each letter. */
function anyOf(words: readonly string[], repeat = ''): string {
  const spell = (letter: string): string => `[${letter}${STAND_INS[letter] ?? ''}]${repeat}`;
  return `(?:${words.map((word) => [...word].map(spell).join('')).join('|')})`;
}

const ANY_OBSCENITY = `(?:${anyOf(UNMISTAKABLE)}(?:e?s|ers?|ed|ing)?|${anyOf([...WHOLE_WORDS, ...AMBIGUOUS])})`;
const COMPANION = anyOf(COMPANIONS);
const NUMBER = '[\\d!]*';

const CONTAINS_OBSCENITY = new RegExp(anyOf(UNMISTAKABLE, '{1,2}'));
const IS_OBSCENITY = new RegExp(
  `^${NUMBER}${COMPANION}{0,3}${ANY_OBSCENITY}(?:${COMPANION}|${ANY_OBSCENITY}){0,3}${NUMBER}$`,
);
const IS_AMBIGUOUS = new RegExp(`^(?:${AMBIGUOUS.join('|')})$`);
const EXCEPTION = new RegExp(`\\b(?:${EXCEPTIONS.join('|').replaceAll(' ', '[ ._-]?')})`, 'gi');

/** Longer than any obscenity that is spaced out letter by letter. */
const MAX_PARTS_JOINED = 12;

const BETWEEN_WORDS = /[^\p{L}\p{M}\p{N}@$!*]+/u;
const BETWEEN_CAMEL_HUMPS = /(?<=\p{Ll}\d*)(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u;

/** Whether a name or title holds a plain English obscenity, also with digits, spaced out or in CamelCase. */
export function hasObscenity(text: string): boolean {
  const words = text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}|['’]s\b/gu, '')
    .replace(EXCEPTION, ' ')
    .split(BETWEEN_WORDS)
    .filter(Boolean);
  const humps = words.flatMap((word) => word.split(BETWEEN_CAMEL_HUMPS));
  return [words, humps].some((parts) => partsAreObscene(parts.map(plainLetters)));
}

/** In lower case, without accents, and with Latin letters in place of their look-alikes. */
function plainLetters(word: string): string {
  return searchKey(word).replace(/\P{ASCII}/gu, skeletonOf);
}

function partsAreObscene(parts: string[]): boolean {
  const isAlone = parts.filter(hasLetter).length === 1;
  return (
    parts.some((part) => spellingsOf(part).some((spelling) => CONTAINS_OBSCENITY.test(spelling))) ||
    parts.some((part) => isObscenity(part) && (isAlone || !IS_AMBIGUOUS.test(part))) ||
    joinedRuns(parts).some(isObscenity)
  );
}

function isObscenity(word: string): boolean {
  return spellingsOf(word).some((spelling) => IS_OBSCENITY.test(spelling));
}

/** A letter typed three times or more stands for one or two. A number such as 455 spells nothing. */
function spellingsOf(word: string): string[] {
  return hasLetter(word) ? ['$1', '$1$1'].map((letters) => word.replace(/(.)\1{2,}/g, letters)) : [];
}

function hasLetter(word: string): boolean {
  return /\p{L}/u.test(word);
}

/** Every run of neighbouring parts as one word, except a name with an initial ("Ana L") or a number ("Room A 55"). */
function joinedRuns(parts: string[]): string[] {
  return parts
    .flatMap((_, start) => range(2, MAX_PARTS_JOINED + 1).map((count) => parts.slice(start, start + count)))
    .filter((run) => run.length > 1 && !/^\p{L}{3,} \p{L}$|(^| )\d\d+( |$)/u.test(run.join(' ')))
    .map((run) => run.join(''));
}
