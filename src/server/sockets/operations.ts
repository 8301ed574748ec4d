import {
  type ExecutionResult,
  type FormattedExecutionResult,
  getOperationAST,
  type GraphQLError,
  type GraphQLFormattedError,
  OperationTypeNode,
} from 'graphql';
import { asGraphQLErrors, presentError } from '@/graphql/errors';
import type { AdmittedOperation } from '@/graphql/subscribe';
import type { Allowances } from '@/lib/allowances';
import { Refusal } from '@/lib/refusal';
import type { Api } from '../api';
import type { Client } from './client';
import { Quota } from './quota';

export interface OperationRequest {
  query: string;
  operationName?: string | null;
  variables?: Record<string, unknown> | null;
}

/** Takes a client's operation through the same guards as a plain request, and then a connection's own. */
export class Operations {
  private readonly subscriptionCost: Quota<string>;

  constructor(
    private readonly api: Api,
    private readonly limits: Allowances,
  ) {
    this.subscriptionCost = new Quota(limits.subscriptionCostPerIp);
  }

  /** What to run, which counts against the limits until `finish`, or why not. */
  admit(client: Client, id: string, request: OperationRequest): Promise<AdmittedOperation | GraphQLError[]> {
    return this.check(client, id, request).catch((error: Error) => {
      this.release(client, id);
      return asGraphQLErrors(error);
    });
  }

  finish(client: Client, id: string): void {
    const startedAt = client.unanswered.get(id);
    if (startedAt !== undefined) this.api.metrics.operationAnswered(client.connection.transport, startedAt);
    this.release(client, id);
  }

  present({ data, errors }: ExecutionResult): FormattedExecutionResult {
    return errors ? { data, errors: this.presentErrors(errors) } : { data };
  }

  presentErrors(errors: readonly GraphQLError[]): GraphQLFormattedError[] {
    return errors.map((error) => presentError(error.toJSON(), error, this.api.log));
  }

  private async check(client: Client, id: string, request: OperationRequest): Promise<AdmittedOperation> {
    const { schema, gate } = this.api;
    const { query, operationName, variables } = request;
    const { context } = client;
    if (!context || client.isClosing) throw new Refusal('SOCKET_CLOSING');
    if (client.unanswered.size + client.subscriptions.size >= this.limits.operationsPerSocket) {
      throw new Refusal('TOO_MANY_OPERATIONS', { max: this.limits.operationsPerSocket });
    }
    client.unanswered.set(id, performance.now());

    const checked = await gate.admit(context.caller, query);
    const { document, cost } = checked;
    const operation = getOperationAST(document, operationName);
    if (!operation) throw new Refusal('NO_SUCH_OPERATION');
    if (operation.operation === OperationTypeNode.SUBSCRIPTION) this.countSubscription(client, id, cost);
    return { schema, document, checked, contextValue: context, operationName, variableValues: variables };
  }

  private countSubscription(client: Client, id: string, cost: number): void {
    if (!this.subscriptionCost.take(client.ip, cost)) {
      throw new Refusal('SUBSCRIPTIONS_TOO_COSTLY', { max: this.subscriptionCost.limit });
    }
    this.release(client, id);
    client.subscriptions.set(id, cost);
  }

  private release(client: Client, id: string): void {
    this.subscriptionCost.giveBack(client.ip, client.subscriptions.get(id) ?? 0);
    client.subscriptions.delete(id);
    client.unanswered.delete(id);
    client.closeIfAnswered();
  }
}
