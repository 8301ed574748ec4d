import type { Dependencies } from '../dependencies';
import type { RankingUpkeep } from '../rankings/upkeep';
import type { Voiding } from '../results/voiding';
import type { TournamentServices } from '../tournaments';
import type { UserServices } from '../users';
import type { AccountPart } from '../users/account-part';
import { OperatorLog } from './log';
import { Operator } from './operator';
import { Overview } from './overview';
import { Policies } from './policies';

export interface OperatorServices {
  operator: Operator;
  operatorLog: OperatorLog;
  overview: Overview;
  policies: Policies;
}

type Earlier = UserServices & TournamentServices & { rankingUpkeep: RankingUpkeep; voiding: Voiding };

export function createOperatorServices(
  deps: Dependencies,
  earlier: Earlier,
  _accountParts: AccountPart[],
): OperatorServices {
  const operatorLog = new OperatorLog(deps);
  return {
    operator: new Operator(deps, { ...earlier, operatorLog }),
    operatorLog,
    overview: new Overview(deps, earlier.tournamentLookup),
    policies: new Policies(deps, operatorLog),
  };
}
