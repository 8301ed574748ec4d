import { readFileSync } from 'node:fs';
import { CriticalityLevel, diff } from '@graphql-inspector/core';
import {
  buildClientSchema,
  buildSchema,
  getIntrospectionQuery,
  isSpecifiedScalarType,
  lexicographicSortSchema,
  printSchema,
} from 'graphql';
import { auditServer } from 'graphql-http';
import { beforeAll, expect, test } from 'vitest';
import { useSite } from '../support/site';

const site = useSite();
let served;

beforeAll(async () => {
  served = buildClientSchema((await site.anyone.send(getIntrospectionQuery({ specifiedByUrl: true }))).data);
});

test('schema.graphql is the schema that is served (npm run generate writes it)', () => {
  expect(readFileSync('schema.graphql', 'utf8')).toBe(`${printSchema(lexicographicSortSchema(served))}\n`);
});

test('nothing breaks a program written against the released schema', async () => {
  const changes = await diff(buildSchema(readFileSync('test/released/schema.graphql', 'utf8')), served);
  expect(
    changes
      .filter(({ criticality }) => criticality.level === CriticalityLevel.Breaking)
      .map(({ message }) => message),
  ).toEqual([]);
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
