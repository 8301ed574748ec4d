import { type FindOptionsWhere, In, IsNull, LessThan, LessThanOrEqual, MoreThan } from 'typeorm';
import { User } from '@/entities/user';
import { nameKey } from '@/lib/names';
import { DELETED_NAME } from '@/lib/names/placeholders';
import { BLANK_RECORD, type Profile, type UserKind } from '@/lib/profile';
import { rankKey } from '@/lib/ranking';
import type { Slice } from '../core/keyset';
import type { Sql } from '../core/sql';
import { claimName, type Naming } from './names';

const PROFILE_COLUMNS = `id, kind, name, is_bot, created_at, deleted_at, listed, suspended, wins, losses, draws, streak, best_streak,
  weapon_tally, rating, rating_deviation, rating_volatility, idle_since, settled, settled_until`;

/** Needs a transaction. */
export async function insertUser(
  sql: Sql,
  { name, isBot, listed }: Pick<Profile, 'name' | 'isBot' | 'listed'>,
  createdAt: Date,
  kind: UserKind = 'ACCOUNT',
): Promise<Profile> {
  const user = {
    ...(await claimName(sql, name)),
    kind,
    isBot,
    listed,
    createdAt,
    deletedAt: null,
    ...BLANK_RECORD,
  };
  const { identifiers } = await sql.orm((manager) => manager.insert(User, user));
  return { ...user, id: (identifiers[0] as Pick<User, 'id'>).id };
}

export function findUserByName(sql: Sql, name: string): Promise<Profile | null> {
  return sql.orm((manager) => manager.findOneBy(User, { nameKey: nameKey(name) }));
}

export function findUserById(sql: Sql, id: number): Promise<Profile | null> {
  return sql.orm((manager) => manager.findOneBy(User, { id }));
}

export type Profiles = (id: number) => Profile;

function byId(users: Profile[]): Profiles {
  const found = new Map(users.map((user) => [user.id, user]));
  return (id) => {
    const user = found.get(id);
    // Users are never removed, only made anonymous.
    if (!user) throw new Error(`User ${id} is missing.`);
    return user;
  };
}

// Written out, as the ending of a game sends these together with its other statements.
const BY_IDS = `SELECT ${PROFILE_COLUMNS} FROM users WHERE id = ANY($1)`;

export async function findUsers(sql: Sql, ids: readonly number[]): Promise<Profiles> {
  return byId(ids.length > 0 ? await sql.rows<Profile>(BY_IDS, [ids]) : []);
}

export async function lockUsers(sql: Sql, ids: readonly number[]): Promise<Profiles> {
  return byId(await sql.rows<Profile>(`${BY_IDS} ORDER BY id FOR NO KEY UPDATE`, [ids]));
}

export function listUsersByName(sql: Sql, { from, backwards, limit }: Slice<string>): Promise<User[]> {
  return sql.orm((manager) =>
    manager.find(User, {
      where: { nameKey: backwards ? LessThan(from) : MoreThan(from), listed: true, suspended: false },
      order: { nameKey: backwards ? 'DESC' : 'ASC' },
      take: limit,
    }),
  );
}

/** The next ids of users who have finished a game. */
export async function listPlayedIds(sql: Sql, afterId: number, limit: number): Promise<number[]> {
  const id = MoreThan(afterId);
  const users = await sql.orm((manager) =>
    manager.find(User, {
      select: { id: true },
      where: ['wins', 'losses', 'draws'].map((count) => ({ id, [count]: MoreThan(0) })),
      order: { id: 'ASC' },
      take: limit,
    }),
  );
  return users.map(({ id }) => id);
}

export async function findLapsedIds(sql: Sql, now: Date, limit: number): Promise<number[]> {
  const users = await sql.orm((manager) =>
    manager.find(User, { select: { id: true }, where: lapsed(now), take: limit }),
  );
  return users.map(({ id }) => id);
}

/** Passes over anyone who has played since they were found. */
export async function unsettleUsers(sql: Sql, ids: readonly number[], now: Date): Promise<void> {
  await sql.orm((manager) =>
    manager.update(User, { id: In(ids), ...lapsed(now) }, { settled: false, ratingKey: null }),
  );
}

function lapsed(now: Date): FindOptionsWhere<User> {
  return { settled: true, settledUntil: LessThanOrEqual(now) };
}

const SAVE_RECORDS = {
  name: 'save_records',
  text: `
    UPDATE users SET wins = next.wins, losses = next.losses, draws = next.draws, streak = next.streak,
      best_streak = "bestStreak", weapon_tally = "weaponTally", rating = next.rating,
      rating_deviation = "ratingDeviation", rating_volatility = "ratingVolatility",
      idle_since = "idleSince", settled = next.settled, settled_until = "settledUntil",
      record_key = "recordKey", rating_key = "ratingKey"
    FROM json_to_recordset($1) AS next (
      id int, wins int, losses int, draws int, streak int, "bestStreak" int, "weaponTally" int[], rating float8,
      "ratingDeviation" float8, "ratingVolatility" float8, "idleSince" timestamptz, settled boolean,
      "settledUntil" timestamptz, "recordKey" float8[], "ratingKey" float8[])
    WHERE users.id = ANY($2) AND users.id = next.id`,
};

/** The standings must be shifted to match, in the same transaction. */
export async function saveRecords(sql: Sql, users: readonly Profile[]): Promise<void> {
  const rows = users.map((user) => ({
    ...user,
    recordKey: rankKey('RECORD', user),
    ratingKey: rankKey('RATING', user),
  }));
  await sql.rows(SAVE_RECORDS, [JSON.stringify(rows), users.map(({ id }) => id)]);
}

export async function markSuspended(sql: Sql, user: Profile): Promise<void> {
  const keys = { recordKey: rankKey('RECORD', user), ratingKey: rankKey('RATING', user) };
  await sql.orm((manager) => manager.update(User, { id: user.id }, { suspended: user.suspended, ...keys }));
}

export async function renameUser(sql: Sql, id: number, naming: Naming): Promise<void> {
  await sql.orm((manager) => manager.update(User, { id, deletedAt: IsNull() }, naming));
}

export async function markListed(sql: Sql, ids: readonly number[]): Promise<void> {
  await sql.rows('UPDATE users SET listed = true WHERE id = ANY($1)', [ids]);
}

export async function markBot(sql: Sql, id: number, isBot: boolean): Promise<void> {
  await sql.orm((manager) => manager.update(User, { id }, { isBot }));
}

export async function anonymiseUser(sql: Sql, id: number, deletedAt: Date): Promise<void> {
  const nameless = {
    name: DELETED_NAME,
    nameKey: null,
    searchKey: null,
    skeleton: null,
    recordKey: null,
    ratingKey: null,
  };
  await sql.orm((manager) => manager.update(User, { id }, { ...nameless, deletedAt }));
}
