import { OperatorResolver } from './actions';
import { OverviewResolver } from './overview';

export const OPERATOR_RESOLVERS = [OperatorResolver, OverviewResolver];
