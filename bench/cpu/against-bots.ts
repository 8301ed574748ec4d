import { mean, range } from 'es-toolkit';
import { type Cpu, createCpu } from '../../src/lib/cpu';
import { estimate, printRow, type Target } from './figures';
import { playMatch } from './match';
import { type Random, seeded } from './seeded';
import { type Bot, playerOf } from './sparring/bot';
import { PUSHOVERS, TUNING, UNSEEN } from './sparring/field';

const MATCHES = 20;
const THROWS = 1000;

const mindReader = (random: Random): Cpu => createCpu('adaptive', random);

function meanNetAgainst(name: string, rival: (random: Random) => Cpu): number {
  const nets = range(MATCHES).map((seed) =>
    playMatch(mindReader(seeded(seed)), rival(seeded(MATCHES + seed)), THROWS),
  );
  printRow(`  ${name}`, estimate(nets, 0));
  return mean(nets);
}

function playGroup(title: string, bots: Record<string, Bot>): number[] {
  console.log(`\n${title}`);
  const nets = Object.entries(bots).map(([name, bot]) => meanNetAgainst(name, playerOf(bot)));
  printRow('  mean', mean(nets).toFixed(0));
  return nets;
}

export function againstBots(): Target[] {
  console.log(`Wins less losses in ${THROWS} throws: mean of ${MATCHES} matches, with its 95% interval`);
  const itself = meanNetAgainst('itself', mindReader);
  const pushovers = playGroup('Pushovers', PUSHOVERS);
  const others = [...playGroup('Used in tuning', TUNING), ...playGroup('Kept out of tuning', UNSEEN)];
  return [
    { name: 'at least +900 against each pushover', met: Math.min(...pushovers) >= 900 },
    { name: 'no worse than -30 against any bot', met: Math.min(itself, ...pushovers, ...others) >= -30 },
  ];
}
