import { clamp } from 'es-toolkit';
import { randomWeapon, type Weapon, WEAPONS } from '../weapons';
import { createEnsemble } from './ensemble';
import { addedSince, type Memory, turnsIn } from './memory';
import { createModel } from './models';
import { bestReply, type Move, moveOf, payoff, tallyOf } from './moves';

export interface Cpu {
  /** The next throw, from past rounds alone. */
  choose(): Weapon;
  /** Reports a round as it was played, whether or not `own` came from `choose`. */
  observe(own: Weapon, opponent: Weapon): void;
}

/** A CPU player. `random` gives numbers in [0, 1) and is its only source of chance. */
export function createCpu(level: 'random' | 'adaptive', random: () => number): Cpu {
  if (level === 'adaptive') return createMindReader(random);
  return { choose: () => randomWeapon(random), observe: () => undefined };
}

/** Noise added to the odds. It settles near ties, so that a winning line cannot be learnt by heart. */
const JITTER = 0.02;

/** The plan's wins less its losses. The limits let it recover quickly when the opponent changes. */
const LEAD = { min: -30, max: 20, playRandomBelow: -10 };

/** Plays the best reply to the forecasts, or at random while that plan is losing. */
function createMindReader(random: () => number): Cpu {
  const ensemble = createEnsemble();
  const model = createModel(ensemble.names);
  let plan: Move | null = null;
  let lead = 0;

  return {
    choose: () => (plan === null || lead < LEAD.playRandomBelow ? randomWeapon(random) : WEAPONS[plan]),
    observe(own, opponent) {
      const turn = { own: moveOf(own), opponent: moveOf(opponent) };
      if (plan !== null) {
        lead = clamp(lead + payoff(plan, turn.opponent), LEAD.min, LEAD.max);
        model.learn(turn.opponent);
      }
      const odds = model.predict(ensemble.forecastAfter(turn));
      plan = bestReply(tallyOf((move) => odds[move] + JITTER * random()));
    },
  };
}

/** A Mind reader that catches up with a memory before each throw, and starts afresh if that was wiped. */
export function rememberingCpu(random: () => number): (memory: Memory) => Weapon {
  let cpu = createMindReader(random);
  let learnt: Memory = '';

  return (memory) => {
    const added = addedSince(learnt, memory);
    if (added === null) cpu = createMindReader(random);
    for (const person of turnsIn(added ?? memory)) cpu.observe(WEAPONS[person.opponent], WEAPONS[person.own]);
    learnt = memory;
    return cpu.choose();
  };
}
