import { chunk } from 'es-toolkit';
import { expect, test } from 'vitest';
import { eventually } from '../support/expectations';
import { startCorrespondence, startLive } from '../support/games';
import { pathsThrough, rootFields, withVariables } from '../support/schema-walk';
import { useSite } from '../support/site';

const site = useSite();

/** A size in a variable is priced as the largest, which would pass the limit on cost. */
const withDefaultPageSize = (field) => ({
  ...field,
  args: field.args.filter(({ name }) => name !== 'first'),
});

/** Each user has a record for every weapon. One that was never thrown says nothing. */
function withoutUnthrown(text) {
  return text.replace(/"weapons":\[(\{[^{}]*\},?)+\]/g, (records) =>
    /:[1-9]/.test(records) ? `${records} SCISSORS` : '',
  );
}

test('no field shows a hidden weapon, address, hash or token to the opponent, a stranger or nobody', async () => {
  const owner = await site.anyone.signUp({ email: 'private@example.com', password: 'a private password' });
  const [opponent, stranger] = await site.players(2);
  const { token: apiToken } = await owner.mutate('createApiToken', { label: 'private label' }, 'token');

  // So that myGameUpdated has something to send.
  await stranger.mutate('newLiveGame');

  // Scissors is thrown only by the owner, and is never revealed.
  const hidden = async (game) => owner.throw(await game, 'SCISSORS');
  const games = [
    await opponent.act('resignGame', await hidden(startLive(owner, opponent))),
    await opponent.act('cancelGame', await hidden(startCorrespondence(owner, opponent))),
    await opponent.throw(await hidden(startCorrespondence(owner, opponent, 99)), 'ROCK'),
    await hidden(startLive(owner, opponent)),
  ];
  const stored = await site.sql(
    'SELECT password_hash, unsubscribe_token, token_hash FROM accounts JOIN credentials USING (user_id)',
  );
  const secrets = [
    'SCISSORS',
    'private@',
    'private label',
    owner.token,
    apiToken,
    ...stored.flatMap(Object.values).filter(Boolean),
  ];

  async function everythingSeenBy(client) {
    const socket = await client.connect();
    for (const kind of ['query', 'subscription']) {
      for (const field of rootFields(kind)) {
        const takesGame = field.args.some(({ name }) => /^(id|gameId)$/.test(name));
        for (const { id } of takesGame ? games : [games[0]]) {
          const variables = {
            id,
            gameId: id,
            name: owner.name,
            prefix: '',
            status: ['ACTIVE', 'FINISHED', 'CANCELLED'],
          };
          for (const paths of chunk(pathsThrough(field.type), 40)) {
            const query = withVariables(kind, withDefaultPageSize(field), paths.join(' '));
            // This one is silent until a move.
            if (field.name === 'opponentMoved') socket.subscribe(query, variables);
            else await socket.send(query, variables);
          }
        }
      }
    }
    // Mutations that the owner's choices could show through: repeats, refusals and no-ops.
    for (const field of rootFields('mutation').filter(({ name }) =>
      /^(selectWeapon|joinGame|ready|unready)$/.test(name),
    )) {
      for (const { id } of games) {
        for (const paths of chunk(pathsThrough(field.type), 40)) {
          await socket.send(withVariables('mutation', field, paths.join(' ')), {
            gameId: id,
            weapon: 'PAPER',
            round: 50,
          });
        }
      }
    }
    return socket;
  }

  const [own, ...others] = await Promise.all([owner, opponent, stranger, site.anyone].map(everythingSeenBy));
  await owner.throw(games[2], 'SCISSORS');
  await eventually(() => others[0].frames.some((frame) => frame.includes('"opponentMoved":{')));
  await Promise.all(others.map((socket) => socket.send('{ mailEnabled }')));

  const leaksIn = (text) => secrets.filter((secret) => withoutUnthrown(text).includes(secret));
  for (const { frames } of others) {
    expect(leaksIn(frames.join())).toEqual([]);
    expect(frames.filter((frame) => /"code":"(GRAPHQL_|BAD_USER_INPUT|INTERNAL)/.test(frame))).toEqual([]);
  }
  expect(leaksIn(JSON.stringify(site.logs))).toEqual([]);
  // The same walk does find what the owner is allowed to see.
  expect(leaksIn(own.frames.join())).toEqual(['SCISSORS', 'private@', 'private label']);
});
