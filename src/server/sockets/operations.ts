import {
  type DocumentNode,
  type ExecutionArgs,
  getOperationAST,
  GraphQLError,
  type GraphQLFormattedError,
  OperationTypeNode,
  validate,
} from 'graphql';
import type { ConnectionInitMessage, ServerOptions, SubscribePayload } from 'graphql-ws';
import { presentError, requestError } from '@/graphql/errors';
import { createSubscribe } from '@/graphql/subscribe';
import { Refusal } from '@/lib/refusal';
import type { Api } from '../api';
import type { Client } from './client';
import { Quota, type SocketLimits } from './quota';

type Hooks = Pick<
  ServerOptions<ConnectionInitMessage['payload'], Client>,
  'subscribe' | 'onSubscribe' | 'onNext' | 'onError' | 'onComplete'
>;

/** Takes an operation on a socket through the same guards as one over HTTP, and then a socket's own. */
export function operationHooks(api: Api, limits: SocketLimits): Hooks {
  const { schema, gate, log, metrics } = api;
  const standingCost = new Quota<string>(limits.subscriptionCostPerIp);
  const validDocuments = new WeakSet<DocumentNode>();

  async function admit(client: Client, id: string, payload: SubscribePayload): Promise<ExecutionArgs> {
    const { context } = client;
    if (!context || client.isLeaving) throw new Refusal('SOCKET_CLOSING');
    if (client.unanswered.size + client.subscriptions.size >= limits.operationsPerSocket) {
      throw new Refusal('TOO_MANY_OPERATIONS', { max: limits.operationsPerSocket });
    }
    client.unanswered.set(id, performance.now());

    const { document, cost } = await gate.admit(context.caller, payload.query);
    if (!validDocuments.has(document)) {
      const errors = validate(schema, document);
      if (errors.length > 0)
        throw new AggregateError(errors.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED')));
      validDocuments.add(document);
    }
    const operation = getOperationAST(document, payload.operationName);
    if (!operation)
      throw requestError(
        'OPERATION_RESOLUTION_FAILURE',
        'operationName must name one operation of the document.',
      );
    if (operation.operation === OperationTypeNode.SUBSCRIPTION) hold(client, id, cost);
    return {
      schema,
      document,
      contextValue: context,
      operationName: payload.operationName,
      variableValues: payload.variables,
    };
  }

  function hold(client: Client, id: string, cost: number): void {
    if (!standingCost.take(client.ip, cost)) {
      throw new Refusal('SUBSCRIPTIONS_TOO_COSTLY', { max: standingCost.limit });
    }
    release(client, id);
    client.subscriptions.set(id, cost);
  }

  function release(client: Client, id: string): void {
    standingCost.giveBack(client.ip, client.subscriptions.get(id) ?? 0);
    client.subscriptions.delete(id);
    client.unanswered.delete(id);
    client.closeIfDismissed();
  }

  const present = (errors: readonly GraphQLError[]): GraphQLFormattedError[] =>
    errors.map((error) => presentError(error.toJSON(), error, log));

  return {
    subscribe: createSubscribe(),
    onSubscribe: ({ extra: client }, id, payload) =>
      admit(client, id, payload).catch((error: Error) => {
        release(client, id);
        return error instanceof AggregateError ? (error.errors as GraphQLError[]) : [asGraphQLError(error)];
      }),
    onNext: (_context, _id, _payload, _args, { data, errors }) => errors && { data, errors: present(errors) },
    onError: (_context, _id, _payload, errors) => present(errors),
    onComplete({ extra: client }, id) {
      const startedAt = client.unanswered.get(id);
      if (startedAt !== undefined) metrics.operationAnswered('websocket', startedAt);
      release(client, id);
    },
  };
}

function withCode({ message, nodes }: GraphQLError, code: string): GraphQLError {
  return new GraphQLError(message, { nodes, extensions: { code } });
}

function asGraphQLError(error: Error): GraphQLError {
  return error instanceof GraphQLError ? error : new GraphQLError(error.message, { originalError: error });
}
