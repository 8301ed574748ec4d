import { OperatorResolver } from './actions';
import { AdminClubResolver } from './clubs';
import { OverviewResolver } from './overview';

export const OPERATOR_RESOLVERS = [AdminClubResolver, OperatorResolver, OverviewResolver];
