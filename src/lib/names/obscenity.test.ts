import { expect, test } from 'vitest';
import { hasObscenity } from './obscenity';

const listed = (texts) => texts.trim().split(/\s*[,\n]\s*/);

test.each(
  Object.entries({
    'given names': `
      Analía, Annalena, Anusha, Harshit, Kshitij, Yoshito, Cassandra, Dildora, Ashita, Titus, Pornthip, Shital
      Assunta, Sexton, Fukumi, Nigar, Bích, Kike García, Semen Petrenko, Dick Smith, Ana L., Wan K, Fu Hao`,
    surnames: `
      Fukuda, Dickson, Dickens, Dickman, Fagundes, Wankel, Hancock, Cockburn, Cummings, Matsushita, Lipshitz
      Assange, Kuntz, Slutsky, Raper, Van Dyke, De Cock, John Lee Hooker, McCumber, DickSon`,
    places: 'Fukushima, Penistone, Scunthorpe, Essex, Río Negro, Phuket, Clitheroe, Panama Canal',
    words: 'Classic, Analyst, Annals, Rapper, Therapist, Shiite, Sniggers, Cocktail, Retardant, TitForTat',
    titles: `
      Torneo Analítica, Room 455 Cup, Room A 55, Class 7175, Moby Dick Cup, Magna Cum Laude, 8 Bit Champions
      Bob's Hit Parade, Kung Fu Night, Eric Unter, Glass Hole 9, Class 5B, Push It!`,
  }),
)('ordinary %s pass', (_, texts) => expect(listed(texts).filter(hasObscenity)).toEqual([]));

const PLAIN = listed(
  'fuck, shit, cunt, ass, bitch, dick, cock, penis, wanker, slut, whore, nigger, tits, twat',
);
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const DIGITS = { a: 4, e: 3, i: 1, o: 0 };

test.each(
  Object.entries({
    plainly: (word) => word,
    'in capitals': (word) => word.toUpperCase(),
    'in mixed case': (word) => word.slice(0, -1) + word.at(-1).toUpperCase(),
    'with digits for letters': (word) => word.replace(/[aeio]/g, (letter) => DIGITS[letter]),
    'with a number': (word) => `${word}123`,
    'spaced out': (word) => [...word].join(' '),
    'spaced out in a title': (word) => `The ${[...word.toUpperCase()].join('.')} Cup`,
    'spaced out with digits': (word) => [...word].map((letter) => DIGITS[letter] ?? letter).join('_'),
    'in two pieces': (word) => `${word.slice(0, 2)} ${word.slice(2)}`,
    'in CamelCase': (word) => `TheBig${capital(word)}Show`,
    'run together': (word) => `${word}face`,
    stretched: (word) => word.replace(/[aeiou]/, '$&$&$&$&'),
    'with accents': (word) => word.replace(/[aeiou]/, '$&\u0308'),
    'in full-width letters': (word) =>
      word.replace(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
  }),
)('obscenities written %s are caught', (_, disguise) =>
  expect(PLAIN.map(disguise).filter((text) => !hasObscenity(text))).toEqual([]),
);

test.each(
  listed(`
    motherfucker, Sh1t_head, FÜCK you, a55hole, dumbass, bullshit, SuckMyDick, Big Dick, xXCuntXx, fuuck, fu cking
    Holy Shit Cup, $hit happens, f*ck, Shit!, ShitCup2030, 5h1t, CockGobbler, D1ck Cup, \u0441unt`),
)('%s is caught', (text) => expect(hasObscenity(text)).toBe(true));
