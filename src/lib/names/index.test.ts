import { attempt } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameKey, parseName, searchKey, skeletonOf } from '.';
import { DELETED_NAME } from './placeholders';
import { refusalInEnglish } from '../words/english';

test.each([
  ['  Mary   Ann ', 'Mary Ann'],
  ['Mary\u00a0Ann', 'Mary Ann'],
  ['李\u3000雷', '李 雷'],
  ['Zoe\u0308', 'Zoe\u0308'],
  ['a.b-c_d', 'a.b-c_d'],
  ['7', '7'],
  ['Аня Smith', 'Аня Smith'],
  ['علی\u200cرضا', 'علی\u200cرضا'],
  ['क्\u200dष', 'क्\u200dष'],
  ['𠮷'.repeat(24), '𠮷'.repeat(24)],
  ['e\u0301'.repeat(24), 'e\u0301'.repeat(24)],
])('%j is shown as %j', (typed, shown) => {
  expect(parseName(typed)).toBe(shown);
});

test.each([
  "O'Hara",
  'D’Arcy',
  'ジョン・スミス',
  'Gal·la',
  'ג׳ון',
  'בן־דוד',
  'བསྒྲུབས་པ',
  'Nguyễn',
  'ကျော်',
  'שִּׁיר',
])('%s is a name', (name) => {
  expect(parseName(name)).toBe(name);
});

test.each([
  [' ', /1 to 24/],
  ['x'.repeat(25), /1 to 24/],
  ['._-', /letter or digit/],
  ["'·’", /letter or digit/],
  [`a${'\u0301'.repeat(21)}`, /4 accents/],
  ['ệ\u0300\u0301\u0303', /4 accents/],
  ["O'\u041dara", /mix/],
  ['a<b', /"<"/],
  ['😀', /"😀"/],
  [DELETED_NAME, /"\["/],
  ['a\nb', /invisible/],
  ['a\u200db', /invisible/],
  ['\u200cعلی', /invisible/],
  ['a\u202eb', /invisible/],
  ['\u3164', /invisible/],
  ['a\ufe0f', /invisible/],
  ['a\ud800', /invisible/],
  ['p\u0430ypal', /mix/],
  ['𝐩\u03bfp', /mix/],
])('%j is refused', (typed, reason) => {
  const [refusal] = attempt(() => parseName(typed));
  expect(refusalInEnglish(refusal)).toMatch(reason);
});

test.each([
  ['Zoë', 'ZOE\u0308'],
  ['Straße', 'STRASSE'],
  ['ẞ', 'ss'],
  ['ΟΔΥΣΣΕΥΣ', 'οδυσσευς'],
  ['D’Arcy', "d'arcy"],
  ['İpek', 'ipek'],
  ['Ａｎｎ', 'ann'],
  ['علی\u200cرضا', 'علیرضا'],
])('%s and %s are one name', (one, other) => {
  expect(nameKey(one)).toBe(nameKey(other));
});

test('an accent makes another name, but not another search', () => {
  expect(nameKey('Zoë')).not.toBe(nameKey('Zoe'));
  expect(searchKey('ZOË')).toBe('zoe');
  expect(searchKey('ΟΔΥΣΣΕΥΣ').startsWith(searchKey('ΟΔΥΣ'))).toBe(true);
});

test.each([
  ['Łukasz', 'lukasz'],
  ['Søren', 'soren'],
  ['Đặng', 'dang'],
  ['Œuvre', 'oeuvre'],
  ['Ǿrn', 'orn'],
  ['Þór', 'thor'],
  ['Keʻala', "ke'ala"],
  ['שָׁלוֹם', 'שלום'],
  ['مُحَمَّد', 'محمد'],
  ['أحمـــد', 'احمد'],
  ['ܫܠܵܡܵܐ', 'ܫܠܡܐ'],
  ['Ἀθηνᾶ', 'αθηνα'],
  ['Фёдор', 'федор'],
  ['ज़ोया', 'जोया'],
])('%s is found by %s', (name, typed) => {
  expect(searchKey(name)).toBe(searchKey(typed));
});

test.each([
  ['कमला', 'कमल'],
  ['มีนา', 'มนา'],
  ['ガク', 'カク'],
  ['ޢަލީ', 'ޢލ'],
])('%s is spelt with marks, so a search tells it from %s', (name, other) => {
  expect(searchKey(name)).not.toBe(searchKey(other));
});

test.each([
  ['Pace', 'Расе', true],
  ['TOM', 'ΤΟΜ', true],
  ['Bill', 'BiII', true],
  ['Zoë', 'Z\u043e\u0451', true],
  ["O'Hara", 'OʼHara', true],
  ['Ann', 'Anna', false],
  ['Jon', 'Jan', false],
  ['Zoe', 'Zoë', false],
  ['Ali', 'All', false],
])('%s and %s look alike: %s', (one, other, alike) => {
  expect(skeletonOf(one) === skeletonOf(other)).toBe(alike);
});

test('case and Unicode form never change a key', () => {
  const letters = fc.string({ unit: fc.constantFrom(...'aZéÅßẞıİǅσςΣжЖﬁ李한 ') });
  fc.assert(
    fc.property(letters, (name) => {
      for (const form of [name.toUpperCase(), name.toLowerCase(), name.normalize('NFD')])
        expect(nameKey(form)).toBe(nameKey(name));
    }),
    { seed: 1 },
  );
});
