import { expect, test } from 'vitest';
import { english } from '@/lib/words/english';
import { callFrom, newsOf, newsText } from './news';

const [ann, bob] = ['Ann', 'Bob'].map((name) => ({ id: name, name }));
const seated = (user, more = {}) => ({ user, name: user.name, ready: false, ...more });

// Each is seen by Ann, the host, unless it says otherwise.
const open = { format: 'LIVE', status: 'WAITING', mySeat: 0, players: [seated(ann)], invited: null };
const challenge = { ...open, invited: bob };
const paired = { ...open, players: [seated(ann), seated(bob)], accepted: true };
const letters = { ...paired, format: 'CORRESPONDENCE', accepted: false };
const accepted = { ...letters, accepted: true };

function told(tell, game) {
  const news = tell(game);
  return news && newsText(english, news, game);
}

test.each([
  [0, [false, false], 'Bob has joined your game'],
  [0, [false, true], 'Bob is waiting for you'],
  [0, [true, false], null],
  [1, [false, false], null],
  [1, [true, false], 'Ann is waiting for you'],
  [1, [false, true], null],
])('seat %i, with readiness %j, is told: %s', (mySeat, readiness, call) => {
  const players = [ann, bob].map((user, seat) => seated(user, { ready: readiness[seat] }));
  expect(told(callFrom, { ...paired, mySeat, players })).toBe(call);
});

test.each([
  ['Your game with Bob is over', paired, { status: 'FINISHED', endReason: 'RESIGNED', endedBy: bob }],
  ['Bob declined your challenge', challenge, { endedBy: bob }],
  ['Bob declined your challenge', letters, { endedBy: bob }],
  ['Ann withdrew the challenge', challenge, { endedBy: ann, mySeat: null }],
  ['Ann withdrew the challenge', letters, { endedBy: ann, mySeat: 1 }],
  ['Bob cancelled your game', paired, { endedBy: bob }],
  ['Bob cancelled your game', accepted, { endedBy: bob }],
  ['Your game with Bob was cancelled', letters, {}],
  ['Your game was cancelled', open, {}],
  ['Nobody joined your game in time', open, { endReason: 'ABANDONED' }],
  ['Your challenge to Bob has expired', challenge, { endReason: 'ABANDONED' }],
  ['A challenge from Ann has expired', letters, { endReason: 'ABANDONED', mySeat: 1 }],
  ['Your game with Bob has expired', accepted, { endReason: 'ABANDONED' }],
])('an ending is told as “%s”', (news, game, ending) => {
  expect(told(newsOf, { ...game, status: 'CANCELLED', endReason: 'CANCELLED', ...ending })).toBe(news);
});

test('a right-to-left name cannot reorder the sentence', () => {
  const invited = { id: 'dan', name: 'דן 2' };
  expect(told(newsOf, { ...open, status: 'CANCELLED', invited, endedBy: invited })).toBe(
    '\u2068דן 2\u2069 declined your challenge',
  );
});

test('a correspondence challenge calls until it is accepted', () => {
  const toBob = { status: 'ACTIVE', mySeat: 1, myNextRound: 1 };
  expect(told(callFrom, { ...letters, ...toBob })).toBe('Ann challenges you');
  expect(told(callFrom, { ...accepted, ...toBob })).toBeNull();
});
