import { highest, lowest } from '../../../src/lib/cpu/moves';
import { type Bot, noisy, switching, wary } from './bot';
import { historyMatcher, inRivalsSeat, markov, perceptron, pooledMarkov, secondGuesser } from './learners';
import * as simple from './simple';

const SIDES = ['mine', 'theirs', 'both'] as const;
const fromBothSeats = (bots: Bot[]): Bot[] => [...bots, ...bots.map(inRivalsSeat)];
const matchers = (longest: number): Bot[] => SIDES.map((side) => historyMatcher(side, longest));
const favourites = [1, 5, 20, 1000].map((window) => simple.beatFavourite(window));

/** Bots that should lose nearly every round. */
export const PUSHOVERS: Record<string, Bot> = {
  constant: simple.cycle([0]),
  rotate: simple.cycle([0, 1, 2]),
  'cycle of 7': simple.cycle([0, 0, 1, 2, 1, 1, 2]),
  copy: simple.follower(0),
  'beat last': simple.follower(1),
};

/** Bots that the Mind reader's settings were tuned against. */
export const TUNING: Record<string, Bot> = {
  biased: simple.biased([1, 1, 3]),
  'never repeats': simple.stepper([0, 1, 1]),
  'de Bruijn 4': simple.deBruijn(4),
  'win-stay lose-shift': simple.winStayLoseShift,
  flat: noisy(0.3, simple.flat),
  'anti-flat': simple.antiFlat,
  foxtrot: simple.foxtrot,
  drift: noisy(0.5, simple.drifter(0, 0.05)),
  'add-shift': noisy(0.3, simple.addShift),
  frequency: simple.beatFavourite(),
  'anti-rotation': wary(40, simple.antiRotation(lowest)),
  'Markov 1': markov('theirs', 1),
  'Markov 2, sampling': markov('theirs', 2, 'sample'),
  'Markov 2 of both, fading': markov('both', 2, 'bestReply', 0.9),
  'pooled Markov': pooledMarkov(['theirs', 'both'], 4),
  perceptron: perceptron(2),
  'history matcher': historyMatcher('theirs', 8),
  switcher: switching(40, [simple.cycle([1]), simple.follower(1), markov('theirs', 1), simple.flat]),
  'best of simple': secondGuesser([...favourites, simple.winStayLoseShift], [0.95]),
  'second-guessing matchers': secondGuesser(
    fromBothSeats([...matchers(6), ...favourites]),
    [0.5, 0.9, 0.99, 1],
  ),
  'hasty second-guesser': secondGuesser(fromBothSeats(matchers(4)), [0.8]),
  'stubborn matchers': secondGuesser(fromBothSeats([...matchers(6), ...favourites]), [0.5, 0.9, 0.99, 1], {
    stubborn: true,
  }),
  'second-guessing Markovs': secondGuesser(
    fromBothSeats([0, 1, 2].flatMap((order) => SIDES.map((side) => markov(side, order, 'bestReply', 0.95)))),
    [0.9, 0.98],
  ),
};

/** Bots kept out of tuning, to show how far its strength carries. */
export const UNSEEN: Record<string, Bot> = {
  random: simple.biased([1, 1, 1]),
  'seldom repeats': simple.stepper([3, 11, 11]),
  'de Bruijn 5': simple.deBruijn(5),
  text: simple.recital(
    'Rock blunts scissors, scissors cut paper and paper wraps rock. A player who throws at random can ' +
      'neither win nor lose for long, but people get bored, hold grudges and fall into rhythms.',
  ),
  'beat third last': noisy(0.2, simple.follower(1, 3)),
  'add-drift': noisy(0.5, simple.drifter(1, 0.02)),
  'recent frequency': simple.beatFavourite(12),
  'rotation follower': simple.antiRotation(highest),
  'Markov 3': markov('theirs', 3, 'bestReply'),
  'Markov 5, wary': wary(20, markov('theirs', 5)),
  'pooled Markov, fading': pooledMarkov([...SIDES], 3, 0.85),
  'deep perceptron': perceptron(5),
  'history matcher of both': noisy(0.1, historyMatcher('both', 5)),
  'quick switcher': switching(12, [simple.follower(2), simple.antiFlat, historyMatcher('both', 3)]),
  'stubborn pair of ideas': secondGuesser(
    fromBothSeats([historyMatcher('both', 12), markov('theirs', 1)]),
    [0.9],
    { stubborn: true },
  ),
  'stubborn Markovs': secondGuesser(
    SIDES.map((side) => markov(side, 1)),
    [0.85, 1],
    { stubborn: true },
  ),
  'second-guessing everything': secondGuesser(
    fromBothSeats([...matchers(10), ...favourites, pooledMarkov([...SIDES], 2), perceptron(3)]),
    [0.7, 0.93, 0.98, 1],
  ),
};
