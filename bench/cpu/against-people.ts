import { groupBy, mean, partition, zipWith } from 'es-toolkit';
import { type Cpu, createCpu } from '../../src/lib/cpu';
import { estimate, printRow, type Target } from './figures';
import { isForTuning, type Person, replay } from './people';
import { type Random, seeded } from './seeded';
import { playerOf } from './sparring/bot';
import { markov } from './sparring/learners';

const SEEDS = [1, 2, 3, 4, 5];
const OPENING_ROUNDS = 10;

/** Mean score a round for each pair. Partners shape each other's play, so a pair is one sample. */
function scoresByPair(people: Person[], player: (random: Random) => Cpu, rounds: number): number[] {
  return Object.values(groupBy(people, ({ pair }) => pair)).map((partners) =>
    mean(
      partners.flatMap((person) =>
        SEEDS.flatMap((seed) =>
          replay(player(seeded(seed * 1000 + people.indexOf(person))), person.turns.slice(0, rounds)),
        ),
      ),
    ),
  );
}

function compare(label: string, people: Person[], rounds = Infinity): { score: number; lead: number } {
  const scores = scoresByPair(people, (random) => createCpu('adaptive', random), rounds);
  const baseline = scoresByPair(people, playerOf(markov('theirs', 2, 'bestReply')), rounds);
  const leads = zipWith(scores, baseline, (score, other) => score - other);
  printRow(label, ...[scores, baseline, leads].map((samples) => estimate(samples, 3)));
  return { score: mean(scores), lead: mean(leads) };
}

export function againstPeople(people: Person[]): Target[] {
  const [tuning, heldOut] = partition(people, isForTuning);
  console.log('\nWins less losses a round against recorded people, with 95% intervals over pairs');
  printRow('', 'Mind reader', 'Order-2 Markov', 'Difference');
  const { score, lead } = compare(`  ${heldOut.length} held out`, heldOut);
  compare(`    first ${OPENING_ROUNDS} rounds`, heldOut, OPENING_ROUNDS);
  compare(`  ${tuning.length} used in tuning`, tuning);
  compare(`    first ${OPENING_ROUNDS} rounds`, tuning, OPENING_ROUNDS);
  console.log('Recorded players cannot adapt, so live play will be closer.');
  return [
    { name: 'at least +0.20 a round against held-out people', met: score >= 0.2 },
    { name: 'ahead of order-2 Markov on the same people', met: lead > 0 },
  ];
}
