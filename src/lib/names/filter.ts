import { searchKey, skeletonOf } from '.';
import { uniq, words } from 'es-toolkit';
import { Refusal } from '../refusal';

const BLOCKED_WORDS = { max: 500, maxLength: 40 };

const TITLES = ['admin', 'administrator', 'moderator', 'operator', 'roshambo', 'staff', 'support', 'system'];
const QUALIFIERS = ['the', 'site', 'team', 'official'];

/** Letters alone, with look-alikes folded together, so that "A.d.m.i.n_1" and "Adrnin" are both "admin". */
function foldedFormsOf(name: string): string[] {
  const letters = name.replace(/\d+$/, '');
  return [searchKey(letters), searchKey(skeletonOf(letters))].map((key) =>
    skeletonOf(key).replace(/\P{L}/gu, '').replaceAll('l', 'i'),
  );
}

function anyOf(list: string[]): string {
  return `(?:${list.map((word) => foldedFormsOf(word)[0]).join('|')})`;
}

const POSING = new RegExp(`^${anyOf(QUALIFIERS)}*${anyOf(TITLES)}${anyOf([...TITLES, ...QUALIFIERS])}*$`);

/** Whether the whole name is a title, as "Site Admin" is and "Badminton" is not. */
export function posesAsTheSite(name: string): boolean {
  return foldedFormsOf(name).some((form) => POSING.test(form));
}

const UNSPACED_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

function spaced(text: string): string {
  return words(text.normalize('NFKC')).map(searchKey).join(' ');
}

/** The operator's words match whole words only, except in scripts that put no spaces between them. */
export function hasBlockedWord(name: string, blockedWords: readonly string[]): boolean {
  const forms = [spaced(name), searchKey(name)];
  const holds = (word: string): boolean =>
    UNSPACED_SCRIPTS.test(word)
      ? searchKey(name).includes(searchKey(word))
      : forms.some((form) => ` ${form} `.includes(` ${spaced(word)} `));
  return blockedWords.some(holds);
}

export function parseBlockedWords(typed: readonly string[]): string[] {
  const list = uniq(typed.map((word) => word.trim().toLowerCase()).filter(Boolean));
  const isWord = (word: string): boolean =>
    word.length <= BLOCKED_WORDS.maxLength && /[\p{L}\p{N}]/u.test(word) && !/[\p{Cc}\p{Cs}]/u.test(word);
  if (list.length > BLOCKED_WORDS.max || !list.every(isWord))
    throw new Refusal('BAD_BLOCKED_WORDS', BLOCKED_WORDS);
  return list;
}
