import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { playMatch } from '../../../bench/cpu/match';
import { seeded } from '../../../bench/cpu/seeded';
import { playerOf } from '../../../bench/cpu/sparring/bot';
import { PUSHOVERS, TUNING } from '../../../bench/cpu/sparring/field';
import { counterTo, randomWeapon, WEAPONS } from '../weapons';
import { createEnsemble } from './ensemble';
import { HUMAN_PRIOR } from './human-prior';
import { createCpu } from './index';

const mindReader = (seed = 1) => createCpu('adaptive', seeded(seed));

function throwsAgainstNoise(cpu, rounds) {
  const noise = seeded(99);
  return range(rounds).map(() => {
    const weapon = cpu.choose();
    cpu.observe(weapon, randomWeapon(noise));
    return weapon;
  });
}

describe('the random CPU', () => {
  it('throws each weapon a third of the time, whatever it has seen', () => {
    const cpu = createCpu('random', seeded(1));
    range(50).forEach(() => cpu.observe('PAPER', 'ROCK'));
    const throws = range(3000).map(() => cpu.choose());
    for (const weapon of WEAPONS) {
      expect(throws.filter((thrown) => thrown === weapon).length / 3000).toBeCloseTo(1 / 3, 1);
    }
  });
});

describe('the Mind reader', { timeout: 60_000 }, () => {
  it('plays the same for the same seed, and otherwise for another', () => {
    expect(throwsAgainstNoise(mindReader(1), 100)).toEqual(throwsAgainstNoise(mindReader(1), 100));
    expect(throwsAgainstNoise(mindReader(1), 100)).not.toEqual(throwsAgainstNoise(mindReader(2), 100));
  });

  it('opens with any weapon', () => {
    expect(new Set(range(20).map((seed) => mindReader(seed).choose()))).toEqual(new Set(WEAPONS));
  });

  it.each(Object.entries(PUSHOVERS))('wins nearly every round against %s', (_, bot) => {
    expect(playMatch(mindReader(), playerOf(bot)(seeded(2)), 200)).toBeGreaterThan(170);
  });

  it.each(['Markov 1', 'history matcher', 'switcher', 'foxtrot'])('outwits %s', (name) => {
    expect(playMatch(mindReader(), playerOf(TUNING[name])(seeded(2)), 400)).toBeGreaterThan(120);
  });

  it('learns from rounds that it did not choose, by the weapons that were really thrown', () => {
    const cpu = mindReader();
    const noise = seeded(2);
    let previous = 'ROCK';
    for (let round = 0; round < 60; round++) {
      const own = randomWeapon(noise);
      cpu.observe(own, previous);
      if (round >= 40) expect(cpu.choose()).toBe(counterTo(own));
      previous = own;
    }
  });

  it('retreats to random from an opponent who knows its every plan, and comes back afterwards', () => {
    const [cpu, twin] = [mindReader(1), mindReader(2)];
    const spy = {
      choose: () => counterTo(twin.choose()),
      observe: (own, opponent) => twin.observe(opponent, own),
    };
    expect(playMatch(cpu, spy, 1000)).toBeGreaterThan(-100);
    expect(playMatch(cpu, playerOf(PUSHOVERS.constant)(seeded(3)), 200)).toBeGreaterThan(150);
  });

  it('has a human prior for exactly the forecasters that it runs', () => {
    expect(Object.keys(HUMAN_PRIOR)).toEqual(createEnsemble().names);
  });
});
