import { readFileSync } from 'node:fs';
import { addTypenameToDocument } from '@apollo/client/utilities';
import { attempt } from 'es-toolkit';
import {
  buildClientSchema,
  getIntrospectionQuery,
  isSpecifiedScalarType,
  lexicographicSortSchema,
  print,
  printSchema,
} from 'graphql';
import { auditServer } from 'graphql-http';
import { beforeAll, expect, test } from 'vitest';
import { checkDocument } from '@/graphql/guards/documents';
import { createSchema } from '@/graphql/schema';
import * as pages from '@/ui/shared/api/generated/graphql';
import { useSite } from '../support/site';

const site = useSite();
let served;

beforeAll(async () => {
  served = buildClientSchema((await site.anyone.send(getIntrospectionQuery({ specifiedByUrl: true }))).data);
});

test('schema.graphql is the schema that is served (npm run generate writes it)', () => {
  expect(readFileSync('schema.graphql', 'utf8')).toBe(`${printSchema(lexicographicSortSchema(served))}\n`);
});

test('every operation that the docs of a release show is still valid, and within the limits', () => {
  const operations = readFileSync('test/released/operations.graphql', 'utf8').split('\n\n');
  expect(operations.length).toBeGreaterThan(20);
  const schema = createSchema();
  expect(operations.flatMap((source) => checkDocument(schema, source).errors)).toEqual([]);
});

test('every document of the pages is within the limits, as Apollo Client sends it', () => {
  const schema = createSchema();
  const refusals = Object.entries(pages)
    .filter(([name]) => name.endsWith('Document'))
    .map(([name, document]) => [
      name,
      attempt(() => checkDocument(schema, print(addTypenameToDocument(document))))[0],
    ]);
  expect(refusals.length).toBeGreaterThan(20);
  expect(refusals.filter(([, refusal]) => refusal)).toEqual([]);
});

test('every type, field, argument and value has a description', () => {
  const types = Object.values(served.getTypeMap()).filter(
    (type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type),
  );
  const members = types.flatMap((type) => type.getValues?.() ?? Object.values(type.getFields?.() ?? {}));
  const everything = [...types, ...members, ...members.flatMap(({ args = [] }) => args)];
  expect(everything.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});

test("graphql-http's audit finds no error, and docs/api.md explains each other finding", async () => {
  const findings = (await auditServer({ url: `${site.url}/graphql` })).filter(
    ({ status }) => status !== 'ok',
  );
  expect(findings.filter(({ status }) => status === 'error')).toEqual([]);
  const docs = readFileSync('docs/api.md', 'utf8');
  expect(
    findings.filter(({ id }) => !docs.includes(id)).map(({ id, name, reason }) => `${id} ${name}: ${reason}`),
  ).toEqual([]);
});
