// Subscriptions may be compiled by graphql-jit; queries are always run by graphql-js.
import fc from 'fast-check';
import { getNamedType, isLeafType, isRequiredArgument } from 'graphql';
import { expect, test } from 'vitest';
import { beat } from '../support/games';
import { rootFields } from '../support/schema-walk';
import { useSite } from '../support/site';

const site = useSite();
const GAME_TYPE = getNamedType(rootFields('query').find(({ name }) => name === 'game').type);
const CONDITIONS = { $given: 'Boolean!', $onByDefault: 'Boolean = true', $offByDefault: 'Boolean! = false' };

const directive = fc
  .tuple(fc.constantFrom('skip', 'include'), fc.constantFrom('true', 'false', ...Object.keys(CONDITIONS)))
  .map(([name, condition]) => `@${name}(if: ${condition})`);

/** Selections as functions, which add the named fragments that they use to a list. */
function selectionOn(type, depth, directives) {
  // This game has no tournament.
  const fits = ({ name, args, type }) =>
    name !== 'tournament' && !args.some(isRequiredArgument) && (depth > 0 || isLeafType(getNamedType(type)));
  const fields = Object.values(type.getFields()).filter(fits);
  const field = fc.constantFrom(...fields).chain(({ name, type: inner }) =>
    fc
      .tuple(
        fc.constantFrom('', '', `${name}Again: `),
        directives,
        isLeafType(getNamedType(inner))
          ? fc.constant(() => '')
          : selectionOn(getNamedType(inner), depth - 1, directives),
      )
      .map(
        ([alias, marks, inside]) =>
          (fragments) =>
            `${alias}${name} ${marks} ${inside(fragments)}`,
      ),
  );
  const fragment = () =>
    fc
      .tuple(fc.boolean(), directives, directives, selectionOn(type, depth - 1, directives))
      .map(([named, marks, otherMarks, inside]) => (fragments) => {
        const body = inside(fragments);
        if (!named) return `... ${marks} ${body}`;
        const name = `F${fragments.length}`;
        fragments.push(`fragment ${name} on ${type} ${body}`);
        return `...${name} ${marks} ...${name} ${otherMarks}`;
      });
  const parts = [field, field, fc.constant(() => '__typename'), ...(depth > 0 ? [fragment()] : [])];
  return fc
    .array(fc.oneof(...parts), { minLength: 1, maxLength: 4 })
    .map((all) => (fragments) => `{ ${all.map((part) => part(fragments)).join(' ')} }`);
}

test.each([
  ['without directives', fc.constant('')],
  ['with @skip and @include', fc.oneof(fc.constant(''), directive)],
])('a subscription %s answers as the same query does', async (_, directives) => {
  const [ann, bob] = await site.players(2);
  const { id } = await beat(ann, bob);
  const socket = await ann.connect();
  const idTypes = fc.constantFrom('ID!', 'ID!', `ID = "${id}"`, `ID! = "${id}"`);
  const agree = async (selection, idType, given) => {
    const fragments = [];
    const body = `${selection(fragments)} } ${fragments.join(' ')}`;
    const used = Object.entries(CONDITIONS).filter(([name]) => body.includes(name));
    const declared = [['$id', idType], ...used].map((pair) => pair.join(': ')).join();
    const variables = { given, ...(idType === 'ID!' && { id }) };
    const [queried, pushed] = await Promise.all([
      ann.send(`query (${declared}) { game(id: $id) ${body}`, variables),
      socket.send(`subscription (${declared}) { game: gameUpdated(gameId: $id) ${body}`, variables),
    ]);
    expect(queried.errors).toBeUndefined();
    expect(JSON.stringify(pushed)).toBe(JSON.stringify(queried));
  };
  await fc.assert(fc.asyncProperty(selectionOn(GAME_TYPE, 2, directives), idTypes, fc.boolean(), agree), {
    seed: 1,
    numRuns: 125,
  });
  await socket.close();
});
