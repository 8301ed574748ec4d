import {
  getNamedType,
  getNullableType,
  type GraphQLField,
  isLeafType,
  isListType,
  isObjectType,
  parse,
} from 'graphql';
import { expect, test } from 'vitest';
import { LONG_MATCH_ROUNDS, PAGE_SIZE } from '@/lib/limits';
import { createSchema } from '../schema';
import { listSizeOf } from './list-size';
import { costOf } from './cost';

const schema = createSchema();
const takesFirst = ({ args }: GraphQLField<unknown, unknown>): boolean =>
  args.some(({ name, defaultValue }) => name === 'first' && defaultValue);

test('every list of objects has a @ListSize, or is only reached through `first`', () => {
  const fields = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap((owner) => Object.values(owner.getFields()).map((field) => ({ owner, field })));
  const isPage = (type: unknown): boolean =>
    fields.filter(({ field }) => getNamedType(field.type) === type).every(({ field }) => takesFirst(field));

  const unsized = fields
    .filter(({ field }) => isListType(getNullableType(field.type)) && !isLeafType(getNamedType(field.type)))
    .filter(
      ({ owner, field }) =>
        !listSizeOf(field) && !takesFirst(field) && !(field.name === 'nodes' && isPage(owner)),
    );
  expect(unsized.map(({ owner, field }) => `${owner.name}.${field.name}`)).toEqual([]);
});

const ROUNDS = LONG_MATCH_ROUNDS.max;

test.each([
  ['mutation { ready(gameId: "x") { rounds { number } } }', 2 + ROUNDS],
  ['mutation { ready(gameId: "x") { rounds(last: 5) { number } } }', 2 + 5],
  ['mutation { ready(gameId: "x") { rounds(last: null) { number } } }', 2 + ROUNDS],
  ['mutation { ready(gameId: "x") { a: rounds(last: -9) { number } b: rounds { number } } }', 4 + ROUNDS],
  ['mutation ($n: Int) { ready(gameId: "x") { rounds(last: $n) { number } } }', 2 + ROUNDS],
  ['{ gameHistory(gameId: "x") { rounds { number } } }', 402 + ROUNDS],
  ['{ allGames { nodes { id } } }', 401 + 2 * 50],
  ['{ allGames(first: 3) { nodes { id } } }', 401 + 2 * 3],
  ['{ allGames(first: 3, last: 90) { nodes { id } } }', 401 + 2 * 90],
  ['query ($n: Int!) { allGames(first: $n) { nodes { id } } }', 401 + 2 * PAGE_SIZE.max],
])('%s is priced at the most that it can give', (source, cost) => {
  expect(costOf(schema, parse(source))).toBe(cost);
});
