import { HUMAN_PRIOR } from '../human-prior';
import { Ballot } from './ballot';
import { Blend } from './blend';
import { Council } from './council';

const LEARNING_RATES = { patient: 0.005, quick: 0.04 };

/** From a memory of about four rounds to one that never fades. Longer memories build bigger leads. */
const TEMPERAMENTS = [
  { retention: 0.75, boldness: 2 },
  { retention: 0.92, boldness: 1.5 },
  { retention: 0.98, boldness: 1 },
  { retention: 1, boldness: 0.3 },
];

/** Until the rounds say otherwise, the opponent is probably a person. */
const TRUST_IN_PRIOR = 0.8;

/** The Mind reader's judges, for the forecasters of these names. */
export function createCouncil(names: readonly string[]): Council {
  const judgeOfPeople = new Blend(
    LEARNING_RATES.patient,
    names.map((name) => HUMAN_PRIOR[name] ?? [0, 0, 0]),
  );
  const others = [
    new Blend(LEARNING_RATES.quick),
    ...TEMPERAMENTS.map((temperament) => new Ballot(temperament)),
  ];
  return new Council([
    { judge: judgeOfPeople, trust: TRUST_IN_PRIOR },
    ...others.map((judge) => ({ judge, trust: (1 - TRUST_IN_PRIOR) / others.length })),
  ]);
}
