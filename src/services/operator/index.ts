import { eraseFromLog } from '@/db/operator/log';
import type { Dependencies } from '../dependencies';
import type { TournamentServices } from '../tournaments';
import type { AccountPart } from '../users/account-part';
import { Operator, type OperatorTools } from './operator';
import { Overview } from './overview';

export interface OperatorServices {
  operator: Operator;
  overview: Overview;
}

export function createOperatorServices(
  deps: Dependencies,
  earlier: OperatorTools & TournamentServices,
  accountParts: AccountPart[],
): OperatorServices {
  accountParts.push({ erase: eraseFromLog });
  return { operator: new Operator(deps, earlier), overview: new Overview(deps, earlier.tournamentLookup) };
}
