import { Refusal } from '@/lib/refusal';
import type { Services } from '@/services';
import { playerOf, STYLE_LABELS } from './bots';

const HELPERS = `const WEAPONS = ['ROCK', 'PAPER', 'SCISSORS'];
const BEATS = { ROCK: 'PAPER', PAPER: 'SCISSORS', SCISSORS: 'ROCK' };
const random = () => WEAPONS[Math.floor(Math.random() * 3)];
`;

const SOURCES = {
  Boulder: `// Good old rock.
function choose() {
  return 'ROCK';
}`,
  Carousel: `${HELPERS}
// Goes round the three weapons.
function choose(history) {
  return WEAPONS[history.length % 3];
}`,
  Grudge: `${HELPERS}
// Throws what would have won the last round.
function choose(history) {
  return BEATS[history.at(-1)?.theirs] ?? random();
}`,
  Accountant: `${HELPERS}const seen = { ROCK: 0, PAPER: 0, SCISSORS: 0 };

// Beats the opponent's favourite.
function choose(history) {
  const last = history.at(-1)?.theirs;
  if (last) seen[last] += 1;
  return BEATS[WEAPONS.reduce((a, b) => (seen[b] > seen[a] ? b : a))];
}`,
  Historian: `${HELPERS}const followed = {};

// Counts what the opponent threw after each kind of round, and beats the likeliest.
function choose(history) {
  const after = (round) => (followed[round.mine + round.theirs] ??= { ROCK: 0, PAPER: 0, SCISSORS: 0 });
  const [before, last] = [history.at(-2), history.at(-1)];
  if (!before || !last.theirs) return random();
  after(before)[last.theirs] += 1;
  const seen = after(last);
  return BEATS[WEAPONS.reduce((a, b) => (seen[b] > seen[a] ? b : a), random())];
}`,
};

/** Gives the site's league a few open bots to read, beat and start from. Doing so again changes nothing. */
export async function publishLeague({ directory, publishing }: Services): Promise<void> {
  const author = playerOf((await directory.byName(`${STYLE_LABELS[0]} Bot 1`)).id);
  for (const [name, source] of Object.entries(SOURCES)) {
    // A visitor may have taken the name, or turned hosting off.
    await publishing.publish(author, { name, source: `${source}\n`, open: true }).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
}
