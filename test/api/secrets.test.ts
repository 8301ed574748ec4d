import { sortBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { sealedText } from '@/lib/seal';
import { WEAPONS } from '@/lib/weapons';
import { eventually } from '../support/expectations';
import { startCorrespondence, startLive } from '../support/games';
import {
  affordable,
  fieldsOf,
  pathsThrough,
  rootFields,
  samplesFor,
  withVariables,
} from '../support/schema-walk';
import { useSite } from '../support/site';

const site = useSite();
const SILENT_AT_FIRST = ['opponentMoved', 'gameFinished'];
const END_THE_SESSION = ['deleteAccount', 'signOut'];

/** A size in a variable is priced as the largest, which would pass the limit on cost. */
const withDefaultPageSize = (field) => ({
  ...field,
  args: field.args.filter(({ name }) => name !== 'first' && name !== 'last'),
});

/** Each user has a record for every weapon. One that was never thrown says nothing. */
function withoutUnthrown(text) {
  return text.replace(/"weapons":\[(\{[^{}]*\},?)+\]/g, (records) =>
    /:[1-9]/.test(records) ? `${records} SCISSORS` : '',
  );
}

test('no field shows a hidden weapon, address, hash, token or unopened seal to the opponent, a stranger or nobody', async () => {
  const owner = await site.anyone.signUp({ email: 'private@example.com', password: 'a private password' });
  const [opponent, stranger] = await site.players(2);
  const { token: apiToken } = await owner.mutate('createApiToken', { label: 'private label' }, 'token');

  // So that myGameUpdated has something to send.
  await stranger.mutate('newLiveGame');

  // Scissors is thrown only by the owner, and is never revealed.
  const hidden = async (game) => owner.throw(await game, 'SCISSORS');
  const { code } = await owner.mutate('newTournament', { name: 'Cup', roundSeconds: 60 }, 'code');
  for (const entrant of [owner, opponent]) await entrant.mutate('joinTournament', { code }, 'code');
  const { myGame: match } = await owner.mutate('startTournament', { code }, 'myGame { id }');
  await opponent.act('ready', match);
  await hidden(owner.act('ready', match));
  const games = [
    await opponent.act('resignGame', await hidden(startLive(owner, opponent))),
    await opponent.act('cancelGame', await hidden(startCorrespondence(owner, opponent))),
    await opponent.throw(await hidden(startCorrespondence(owner, opponent, 99)), 'ROCK'),
    await hidden(startLive(owner, opponent)),
    await owner.act('ready', await owner.mutate('newLiveGame', { opponent: '@Random' })),
  ];
  const [sealed] = await site.sql('SELECT seal_secret AS secret FROM games WHERE seal_secret IS NOT NULL');
  const stored = await site.sql(
    'SELECT password_hash, unsubscribe_token, token_hash FROM accounts JOIN credentials USING (user_id)',
  );
  const secrets = [
    'SCISSORS',
    'private@',
    'private label',
    owner.token,
    apiToken,
    sealed.secret,
    ...(await site.sql('SELECT seed FROM tournaments')).map(({ seed }) => seed),
    ...WEAPONS.map((weapon) => sealedText(weapon, sealed.secret, 1)),
    ...stored.flatMap(Object.values).filter(Boolean),
  ];

  async function everythingSeenBy(client) {
    const socket = await client.connect();
    for (const kind of ['query', 'subscription']) {
      for (const field of rootFields(kind)) {
        const takesGame = field.args.some(({ name }) => /^(id|gameId)$/.test(name));
        for (const { id } of takesGame ? games : [games[0]]) {
          const variables = {
            ...samplesFor(field),
            code,
            id,
            gameId: id,
            name: owner.name,
            prefix: '',
            status: ['ACTIVE', 'FINISHED', 'CANCELLED'],
          };
          const documentOf = (selection) => withVariables(kind, withDefaultPageSize(field), selection);
          for (const query of affordable(pathsThrough(field.type), documentOf)) {
            if (SILENT_AT_FIRST.includes(field.name)) socket.subscribe(query, variables);
            else await socket.send(query, variables);
          }
        }
      }
    }
    return socket;
  }

  /** Each mutation meets a live game that no earlier one has ended. */
  async function answersToEveryMutation(clients) {
    const answers = [];
    for (const field of sortBy(rootFields('mutation'), [({ name }) => END_THE_SESSION.includes(name)])) {
      const takesGame = field.args.some(({ name }) => name === 'gameId');
      const targets = takesGame ? [await hidden(startLive(owner, opponent)), ...games] : [games[0]];
      const query = withVariables('mutation', field, fieldsOf(field.type, 2));
      for (const client of clients) {
        for (const { id } of targets) {
          // A round that is not open, so that nothing is revealed by right.
          const known = {
            gameId: id,
            code,
            weapon: 'PAPER',
            round: 50,
            name: owner.name,
            opponent: owner.name,
          };
          answers.push(JSON.stringify(await client.send(query, { ...samplesFor(field), ...known })));
        }
      }
    }
    return answers;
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
  const answers = await answersToEveryMutation([site.anyone, stranger, opponent]);
  expect(leaksIn(answers.join())).toEqual([]);
  expect(answers.filter((answer) => /"code":"(GRAPHQL_|INTERNAL)|Variable /.test(answer))).toEqual([]);
  expect(leaksIn(JSON.stringify(site.logs))).toEqual([]);
  // The same walk does find what the owner is allowed to see.
  expect(leaksIn(own.frames.join())).toEqual(['SCISSORS', 'private@', 'private label']);
});
