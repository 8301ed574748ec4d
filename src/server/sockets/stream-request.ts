import { attempt } from 'es-toolkit';
import type { Request } from 'express';
import { getOperationAST, OperationTypeNode } from 'graphql';
import { z } from 'zod';
import type { Gate } from '@/graphql/guards/gate';
import { Refusal } from '@/lib/refusal';
import type { Caller } from '@/services/users/caller';
import type { OperationRequest } from './operations';

export type StreamRequest = OperationRequest | OperationRequest[];

const OPERATION = z.object({
  query: z.string(),
  operationName: z.string().nullish(),
  variables: z.record(z.string(), z.unknown()).nullish(),
});
const BODY = z.union([OPERATION, z.array(OPERATION).min(1)]);

const JSON_TYPES = ['application/json; charset=utf-8', 'application/graphql-response+json; charset=utf-8'];

/** What a request asks to have streamed. Null if it is to be answered with JSON. */
export async function readStreamRequest(
  request: Request,
  caller: Caller,
  gate: Gate,
): Promise<StreamRequest | null> {
  const { method } = request;
  const acceptsStream = request.accepts().some((type) => type.toLowerCase() === 'text/event-stream');
  if (!acceptsStream || (method !== 'GET' && method !== 'POST')) return null;

  const asked = BODY.safeParse(method === 'GET' ? parametersOf(request) : request.body).data;
  const acceptsJson = request.accepts(JSON_TYPES) !== false;
  if (!asked && acceptsJson) return null;
  if (!asked) throw new Refusal('REQUEST_UNREADABLE');
  if (Array.isArray(asked) || (!acceptsJson && method === 'POST')) return asked;

  const { document } = await gate.read(caller, asked.query);
  const kind = getOperationAST(document, asked.operationName)?.operation;
  // Some clients accept both for every operation.
  if (acceptsJson) return kind === OperationTypeNode.SUBSCRIPTION ? asked : null;
  if (kind === OperationTypeNode.MUTATION) throw new Refusal('MUTATION_NEEDS_POST');
  return asked;
}

function parametersOf({ query: parameters }: Request): unknown {
  const { variables } = parameters;
  if (typeof variables !== 'string') return parameters;
  return attempt(() => ({ ...parameters, variables: JSON.parse(variables || 'null') as unknown }))[1];
}
