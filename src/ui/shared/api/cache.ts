import { InMemoryCache, type Reference, type StoreObject, type TypePolicy } from '@apollo/client';

type Held = <Value>(field: string) => Value | undefined;

const OUTDATED = ':outdated';

/**
 * Keeps the newest state of each object as `Type:key`, for `useFragment` to read. Answers arrive in any order, so an
 * older one is set aside. One that gives no version cannot be compared, and stays inside the field that brought it.
 */
function newestBy(key: string, isMisfit?: (answer: StoreObject, held: Held) => boolean): TypePolicy {
  return {
    keyFields(answer, { typename, readField }) {
      if (typeof answer.version !== 'number' || typeof answer[key] !== 'string') return false;
      const id = `${typename}:${answer[key]}`;
      const held = ((field: string) => readField(field, { __ref: id })) as Held;
      if (answer.version < (held<number>('version') ?? 0)) return id + OUTDATED;
      // Apollo reads an answer back from the cache, so its caller gets this one as it came, and can fetch a better one.
      return isMisfit?.(answer, held) ? `${id}:misfit` : id;
    },
    // A field that brought an older state leads to the newest.
    merge: (_, incoming: Reference, { isReference }) =>
      isReference(incoming) ? { __ref: incoming.__ref.replace(OUTDATED, '') } : incoming,
  };
}

type Rounds = readonly { number: number }[];

/** How many rounds came before these, which are a game's latest. */
export function roundsBefore(latest: Rounds = []): number {
  return (latest[0]?.number ?? 1) - 1;
}

function isMisfitGame({ mySeat, rounds }: StoreObject, held: Held): boolean {
  // Just after signing up, the visitor's old socket still sends the game as a spectator sees it.
  const forSpectator = mySeat === null && typeof held('mySeat') === 'number';
  const skipsRounds = roundsBefore(rounds as Rounds | undefined) > (held<Rounds>('rounds')?.length ?? 0);
  return forSpectator || skipsRounds;
}

export function createCache(): InMemoryCache {
  return new InMemoryCache({
    typePolicies: {
      Viewer: { keyFields: [] },
      Tournament: { ...newestBy('code'), fields: { me: { merge: true }, myMatch: { merge: false } } },
      Game: {
        ...newestBy('id', isMisfitGame),
        fields: {
          rounds: {
            keyArgs: false,
            merge: (held: Rounds = [], latest: Rounds) => [...held.slice(0, roundsBefore(latest)), ...latest],
          },
          // Time left goes stale, so it is stored as a deadline on the clock of `performance.now()`.
          remainingMs: { merge: (_, ms: number | null) => (ms === null ? null : performance.now() + ms) },
        },
      },
    },
  });
}
