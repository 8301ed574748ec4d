import { getNamedType, getNullableType, isLeafType, isListType, isObjectType, parse } from 'graphql';
import { expect, test } from 'vitest';
import { createSchema } from '../schema';
import { listSizeOf } from './list-size';
import { costOf } from './cost';

const schema = createSchema();

test('every list of objects has a @ListSize, or is a page that is only reached through `first`', () => {
  const fields = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap((owner) => Object.values(owner.getFields()).map((field) => ({ owner, field })));
  const isPage = (type: unknown): boolean =>
    fields
      .filter(({ field }) => getNamedType(field.type) === type)
      .every(({ field }) => field.args.some(({ name, defaultValue }) => name === 'first' && defaultValue));

  const unsized = fields
    .filter(({ field }) => isListType(getNullableType(field.type)) && !isLeafType(getNamedType(field.type)))
    .filter(({ owner, field }) => !listSizeOf(field) && !(field.name === 'nodes' && isPage(owner)));
  expect(unsized.map(({ owner, field }) => `${owner.name}.${field.name}`)).toEqual([]);
});

test.each([
  ['mutation { ready(gameId: "x") { id players { score } rounds { number } } }', 26],
  ['{ gameHistory(gameId: "x") { rounds { number } } }', 422],
  ['subscription { lobbyUpdated { openGames { id } liveGames { id } } }', 503],
  ['{ user(name: "x") { ratingHistory { rating } weapons { weapon } } }', 506],
  ['{ viewer { apiTokens { id } } }', 422],
  ['{ allGames { nodes { id } } }', 501],
  ['{ allGames(first: 3) { nodes { id } } }', 407],
  ['query ($n: Int!) { allGames(first: $n) { nodes { id } } }', 601],
])('%s costs what it did when it was released', (source, cost) => {
  expect(costOf(schema, parse(source))).toBe(cost);
});
