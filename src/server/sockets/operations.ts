import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  type FormattedExecutionResult,
  getOperationAST,
  GraphQLError,
  type GraphQLFormattedError,
  OperationTypeNode,
  validate,
} from 'graphql';
import { presentError, requestError } from '@/graphql/errors';
import { createSubscribe } from '@/graphql/subscribe';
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
  readonly subscribe = createSubscribe();
  private readonly standingCost: Quota<string>;
  private readonly validDocuments = new WeakSet<DocumentNode>();

  constructor(
    private readonly api: Api,
    private readonly limits: Allowances,
  ) {
    this.standingCost = new Quota(limits.subscriptionCostPerIp);
  }

  /** What to run, which counts against the limits until `finish`, or why not. */
  admit(client: Client, id: string, request: OperationRequest): Promise<ExecutionArgs | GraphQLError[]> {
    return this.check(client, id, request).catch((error: Error) => {
      this.release(client, id);
      return error instanceof AggregateError ? (error.errors as GraphQLError[]) : [asGraphQLError(error)];
    });
  }

  finish(client: Client, id: string): void {
    const startedAt = client.unanswered.get(id);
    if (startedAt !== undefined) this.api.metrics.operationAnswered(client.wire.transport, startedAt);
    this.release(client, id);
  }

  present({ data, errors }: ExecutionResult): FormattedExecutionResult {
    return errors ? { data, errors: this.presentErrors(errors) } : { data };
  }

  presentErrors(errors: readonly GraphQLError[]): GraphQLFormattedError[] {
    return errors.map((error) => presentError(error.toJSON(), error, this.api.log));
  }

  private async check(client: Client, id: string, request: OperationRequest): Promise<ExecutionArgs> {
    const { schema, gate } = this.api;
    const { query, operationName, variables } = request;
    const { context } = client;
    if (!context || client.isLeaving) throw new Refusal('SOCKET_CLOSING');
    if (client.unanswered.size + client.subscriptions.size >= this.limits.operationsPerSocket) {
      throw new Refusal('TOO_MANY_OPERATIONS', { max: this.limits.operationsPerSocket });
    }
    client.unanswered.set(id, performance.now());

    const { document, cost } = await gate.admit(context.caller, query);
    if (!this.validDocuments.has(document)) {
      const errors = validate(schema, document);
      if (errors.length > 0)
        throw new AggregateError(errors.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED')));
      this.validDocuments.add(document);
    }
    const operation = getOperationAST(document, operationName);
    if (!operation)
      throw requestError(
        'OPERATION_RESOLUTION_FAILURE',
        'operationName must name one operation of the document.',
      );
    if (operation.operation === OperationTypeNode.SUBSCRIPTION) this.hold(client, id, cost);
    return { schema, document, contextValue: context, operationName, variableValues: variables };
  }

  private hold(client: Client, id: string, cost: number): void {
    if (!this.standingCost.take(client.ip, cost)) {
      throw new Refusal('SUBSCRIPTIONS_TOO_COSTLY', { max: this.standingCost.limit });
    }
    this.release(client, id);
    client.subscriptions.set(id, cost);
  }

  private release(client: Client, id: string): void {
    this.standingCost.giveBack(client.ip, client.subscriptions.get(id) ?? 0);
    client.subscriptions.delete(id);
    client.unanswered.delete(id);
    client.closeIfDismissed();
  }
}

function withCode({ message, nodes }: GraphQLError, code: string): GraphQLError {
  return new GraphQLError(message, { nodes, extensions: { code } });
}

export function asGraphQLError(error: Error): GraphQLError {
  return error instanceof GraphQLError ? error : new GraphQLError(error.message, { originalError: error });
}
