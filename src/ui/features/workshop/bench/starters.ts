import type { Translate } from '@/lib/words/catalogue';

export const STARTERS = ['counter', 'dice', 'tally', 'patterns'] as const;
type Starter = (typeof STARTERS)[number];

const BEATS = `const BEATS = {
  ROCK: 'PAPER',
  PAPER: 'SCISSORS',
  SCISSORS: 'ROCK',
};`;

/** With its comments in the reader's language. */
export function starterSource(t: Translate, starter: Starter): string {
  const intro = `// ${t(`workshop.starterIdeas.${starter}`)}\n`;
  switch (starter) {
    case 'counter':
      return `${intro}${BEATS}

// ${t('workshop.comments.history')}
// [{ mine: 'ROCK', theirs: 'PAPER' }, …]
function choose(history) {
  const last = history.at(-1);

  // ${t('workshop.comments.nothingYet')}
  if (!last?.theirs) return 'ROCK';

  // ${t('workshop.comments.tryMine')}
  return BEATS[last.theirs];
}
`;
    case 'dice':
      return `${intro}const WEAPONS = ['ROCK', 'PAPER', 'SCISSORS'];

function choose(history) {
  const weapon = WEAPONS[Math.floor(Math.random() * 3)];

  // ${t('workshop.comments.log')}
  if (history.length < 3) console.log(weapon, history);
  return weapon;
}
`;
    case 'tally':
      return `${intro}${BEATS}

// ${t('workshop.comments.variables')}
const seen = { ROCK: 0, PAPER: 0, SCISSORS: 0 };

function choose(history) {
  const last = history.at(-1);
  if (last?.theirs) seen[last.theirs] += 1;

  const [favourite] = Object.keys(seen)
    .sort((a, b) => seen[b] - seen[a]);
  return BEATS[favourite];
}
`;
    case 'patterns':
      return `${intro}${BEATS}

// ${t('workshop.comments.variables')}
const followers = {};

function countsAfter(round) {
  const key = round.mine + ' ' + round.theirs;
  followers[key] ??= { ROCK: 0, PAPER: 0, SCISSORS: 0 };
  return followers[key];
}

function choose(history) {
  if (history.length < 2) return 'PAPER';
  const [before, last] = history.slice(-2);
  if (last.theirs) countsAfter(before)[last.theirs] += 1;

  // ${t('workshop.comments.lookFurther')}
  const seen = countsAfter(last);
  const [likeliest] = Object.keys(seen)
    .sort((a, b) => seen[b] - seen[a]);
  return BEATS[likeliest];
}
`;
  }
}
