import { addTypenameToDocument } from '@apollo/client/utilities';
import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { type FormattedExecutionResult, print } from 'graphql';
import { headers } from 'next/headers';
import { API_URL_VARIABLE, VISITOR_HEADER } from '@/lib/page-protocol';
import { ApiError } from './api-error';

/** Asks the API while a page is being rendered, in the visitor's name. Throws an `ApiError` if it refuses. */
export async function serverQuery<Data, Variables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const incoming = await headers();
  const response = await fetch(process.env[API_URL_VARIABLE] ?? '', {
    method: 'POST',
    cache: 'no-store',
    headers: {
      'content-type': 'application/json',
      [VISITOR_HEADER]: incoming.get(VISITOR_HEADER) ?? '',
      cookie: incoming.get('cookie') ?? '',
    },
    body: JSON.stringify({ query: print(addTypenameToDocument(document)), variables }),
  });
  const { data, errors } = (await response.json()) as FormattedExecutionResult<Data>;
  if (errors?.[0]) throw new ApiError(errors[0]);
  return data as Data;
}
