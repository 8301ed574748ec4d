import { median } from 'es-toolkit';
import { progress, ratioTarget } from '../support/report';
import { startContender } from './contenders';
import { Match } from './match';

const ROUNDS = 1000;
const ROUNDS_COMPARED = 19;

/** The rounds around the tenth against those before the last, which also ends the game. */
export async function compareRounds({ repeats }) {
  progress('Playing long matches');
  const roshambo = await startContender('roshambo');
  await playThrough(roshambo);
  const matches = [];
  while (matches.length < repeats) matches.push(await playThrough(roshambo));
  const lateAndEarly = (name) =>
    [
      [-1 - ROUNDS_COMPARED, -1],
      [0, ROUNDS_COMPARED],
    ].map((span) => median(matches.flatMap((match) => match[name].slice(...span))));
  return [
    ratioTarget('Round 1,000 against round 10: time', lateAndEarly('waits'), 2, 'ms'),
    ratioTarget('Round 1,000 against round 10: size of an update', lateAndEarly('bytes'), 2, 'bytes'),
  ];
}

async function playThrough(roshambo) {
  const match = await Match.open(roshambo, ROUNDS, { totalRounds: ROUNDS });
  await match.start();
  const bytes = [];
  const waits = await match.play(() => void bytes.push(JSON.stringify(match.view).length));
  match.leave();
  return { waits, bytes };
}
