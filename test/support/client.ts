// An outside client of the API, over real HTTP and WebSocket.
import { randomBytes } from 'node:crypto';
import { isNotNil, pickBy } from 'es-toolkit';
import { Socket } from './socket';

export const GAME = `id version format status listed totalRounds scoreLimit roundSeconds currentRound remainingMs
  players { user { name } score ready hiddenMoves setsWon ratingChange } invited { name } winner { name } endReason
  rounds(last: 100) { number weapons winnerSeat } mySeat myNextRound myHiddenWeapons canCancel unratedReason rematchId message`;

const ENUM_ARGUMENTS = new Set(['weapon', 'status', 'format', 'order', 'period', 'players']);

export const freshName = (stem = 'player') => stem + randomBytes(4).toString('hex');

/** These differ from call to call. As variables they leave the document the same, so the server reads it only once. */
const VARIABLES = {
  id: 'ID!',
  gameId: 'ID!',
  club: 'ID!',
  code: 'String!',
  name: 'String!',
  opponent: 'String!',
  after: 'String!',
  before: 'String!',
  round: 'Int!',
};

const inBrackets = (items) => (items.length > 0 ? `(${items.join()})` : '');

/** One field as a whole operation, with all its arguments but the `variables` written in. */
export function operation(kind, field, args = {}, selection = GAME, variables = {}) {
  const declared = Object.keys(variables).map((name) => `$${name}: ${VARIABLES[name]}`);
  const written = Object.entries(args)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, name in variables ? `$${name}` : JSON.stringify(value)])
    .map(([name, text]) => `${name}: ${ENUM_ARGUMENTS.has(name) ? text.replaceAll('"', '') : text}`);
  return `${kind}${inBrackets(declared)} { ${field}${inBrackets(written)} ${selection ? `{ ${selection} }` : ''} }`;
}

/** An operation and its variables. */
function request(kind, field, args = {}, selection) {
  const variables = pickBy(args, (value, name) => name in VARIABLES && isNotNil(value));
  return [operation(kind, field, args, selection, variables), variables];
}

/** The one field of an answer, or its first error, thrown with its `code`. */
export function unwrap({ data, errors }) {
  if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
  return Object.values(data)[0];
}

export class Client {
  constructor(url, { token, name, headers } = {}) {
    Object.assign(this, { url, token, name, headers });
  }

  /** The same client with another `url`, `token` or `headers`. */
  with({ url = this.url, ...changes }) {
    return new Client(url, { ...this, ...changes });
  }

  fetch(path, { headers, ...init } = {}) {
    const authorization = this.token && { authorization: `Bearer ${this.token}` };
    return fetch(this.url + path, { ...init, headers: { ...authorization, ...this.headers, ...headers } });
  }

  post(query, variables) {
    const headers = { 'content-type': 'application/json' };
    return this.fetch('/graphql', { method: 'POST', headers, body: JSON.stringify({ query, variables }) });
  }

  async send(query, variables) {
    return (await this.post(query, variables)).json();
  }

  async query(field, args, selection) {
    return unwrap(await this.send(...request('query', field, args, selection)));
  }

  async mutate(field, args, selection) {
    return unwrap(await this.send(...request('mutation', field, args, selection)));
  }

  async signUp(args = {}) {
    const { token, user } = await this.mutate(
      'createUser',
      { name: freshName(), ...args },
      'token user { name }',
    );
    return this.with({ token, name: user.name });
  }

  signUpMany(count) {
    return Promise.all(Array.from({ length: count }, () => this.signUp()));
  }

  async signIn(name, password) {
    return this.with({ name, token: (await this.mutate('signIn', { name, password }, 'token')).token });
  }

  /** Calls a mutation that takes just a game. */
  act(mutation, game) {
    return this.mutate(mutation, { gameId: game.id });
  }

  throw(game, weapon, round) {
    return this.mutate('selectWeapon', { gameId: game.id, weapon, round });
  }

  see(game) {
    return this.query('game', { id: game.id });
  }

  record() {
    return this.query('user', { name: this.name }, 'wins losses draws');
  }

  /** Every node of a list, page by page. */
  async everyNode(field, args, selection) {
    const nodes = [];
    let pageInfo = { hasNextPage: true, endCursor: args?.after };
    while (pageInfo.hasNextPage) {
      const after = pageInfo.endCursor;
      const page = await this.query(
        field,
        { ...args, after },
        `nodes { ${selection} } pageInfo { hasNextPage endCursor }`,
      );
      nodes.push(...page.nodes);
      pageInfo = page.pageInfo;
    }
    return nodes;
  }

  /** The same nodes, fetched from the last page to the first. */
  async everyNodeBackwards(field, args, selection) {
    const nodes = [];
    let pageInfo = { hasPreviousPage: true, startCursor: undefined };
    while (pageInfo.hasPreviousPage) {
      const before = pageInfo.startCursor;
      const page = await this.query(
        field,
        { ...args, before },
        `nodes { ${selection} } pageInfo { hasPreviousPage startCursor }`,
      );
      nodes.unshift(...page.nodes);
      pageInfo = page.pageInfo;
    }
    return nodes;
  }

  connect() {
    return Socket.open(this.url, { token: this.token, headers: this.headers });
  }

  /** Subscribes on a socket of its own. */
  async watch(field, args, selection) {
    return (await this.connect()).subscribe(...request('subscription', field, args, selection));
  }
}
