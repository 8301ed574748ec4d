import { deleteExpired } from '@/db/core/housekeeping';
import { before, MINUTE } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import type { AccountPart } from './account-part';
import { Accounts } from './accounts';
import { ApiTokens } from './api-tokens';
import { DataExport } from './data-export';
import { DeviceCodes } from './device-codes';
import { Directory } from './directory';
import { Links } from './links';
import { Presence } from './presence';
import { Removal } from './removal';
import { SESSION_IDLE_MS, Sessions } from './sessions';

export interface UserServices {
  accounts: Accounts;
  apiTokens: ApiTokens;
  dataExport: DataExport;
  deviceCodes: DeviceCodes;
  directory: Directory;
  links: Links;
  presence: Presence;
  removal: Removal;
  sessions: Sessions;
}

/** The later subjects add themselves to `accountParts`. */
export function createUserServices(deps: Dependencies, accountParts: readonly AccountPart[]): UserServices {
  const { database, clock, jobs } = deps;
  const accounts = new Accounts(deps);
  const apiTokens = new ApiTokens(deps);
  jobs.every(MINUTE, 'expiry', () => deleteExpired(database, clock(), before(clock(), SESSION_IDLE_MS)));
  return {
    accounts,
    apiTokens,
    dataExport: new DataExport(deps, accounts, apiTokens, accountParts),
    deviceCodes: new DeviceCodes(deps),
    directory: new Directory(deps),
    links: new Links(deps),
    presence: new Presence(deps),
    removal: new Removal(deps, accountParts),
    sessions: new Sessions(deps),
  };
}
