import { createCpu } from '../cpu';
import { throwByHabit } from '../house/habits';
import type { HousePlayer } from '../house/roster';
import type { SeenRound } from '../house/sight';
import { type Pair, perSeat, type Seat } from '../seats';
import type { Weapon } from '../weapons';
import { seededRandom } from './chance';
import type { Fault } from './fault';
import { MATCH_ROUNDS } from './limits';
import type { PlayedMatch } from './outcomes';
import { type Engine, type LogLine, Sandbox } from './sandbox';

export type Contender = { source: string } | { house: HousePlayer['key'] };

export interface Match extends PlayedMatch {
  logs: Pair<LogLine[]>;
}

interface Mover {
  log?: LogLine[];
  choose(): Weapon | Fault;
  observe(own: Weapon, opponent: Weapon): void;
}

/**
 * The same contenders and seed give the same match on any machine. A few built-ins do work that is not counted, so run
 * it in a worker that can be ended. `onTurn` tells whose code is about to run.
 */
export async function playMatch(
  engine: Engine,
  contenders: Pair<Contender>,
  seed: string,
  onTurn?: (seat: Seat) => void,
): Promise<Match> {
  const movers = await Promise.all(perSeat((seat) => moverFor(engine, contenders[seat], `${seed} ${seat}`)));
  const logs = perSeat((seat) => movers[seat].log ?? []);
  let moves: Pair<string> = ['', ''];

  while (moves[0].length < MATCH_ROUNDS) {
    const throws = perSeat((seat) => {
      onTurn?.(seat);
      return movers[seat].choose();
    });
    const [first, second] = throws;
    if (typeof first !== 'string' || typeof second !== 'string')
      return { moves, logs, faults: perSeat((seat) => faultIn(throws[seat])) };
    movers[0].observe(first, second);
    movers[1].observe(second, first);
    moves = [moves[0] + first.charAt(0), moves[1] + second.charAt(0)];
  }
  return { moves, logs, faults: [null, null] };
}

function faultIn(answer: Weapon | Fault): Fault | null {
  return typeof answer === 'string' ? null : answer;
}

async function moverFor(engine: Engine, contender: Contender, seed: string): Promise<Mover> {
  if ('source' in contender) return Sandbox.open(engine, contender.source, seed);
  const { house } = contender;
  const random = seededRandom(seed);
  if (house === 'mindReader') return createCpu('adaptive', random);
  let last: SeenRound | null = null;
  return {
    choose: () => throwByHabit(house, last, random),
    observe: (own, opponent) => void (last = { own, opponent }),
  };
}
