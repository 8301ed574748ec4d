import { User } from '@/entities/user';
import { nameKey } from '@/lib/names';
import { BLANK_RECORD, type Profile, type UserKind } from '@/lib/profile';
import { rankKey } from '@/lib/ranking';
import { repo } from '../core/repo';
import type { Sql } from '../core/sql';
import { claimName } from './names';

const PROFILE_COLUMNS = `id, kind, name, is_bot, created_at, deleted_at, listed, suspended, wins, losses, draws, streak, best_streak,
  weapon_tally, rating, rating_deviation, rating_volatility, idle_since, settled, settled_until`;

/** Needs a transaction. */
export async function insertUser(
  sql: Sql,
  { name, isBot, listed }: Pick<Profile, 'name' | 'isBot' | 'listed'>,
  createdAt: Date,
  kind: UserKind = 'ACCOUNT',
): Promise<Profile> {
  const naming = await claimName(sql, name);
  const user = { ...naming, kind, isBot, listed, createdAt, deletedAt: null, ...BLANK_RECORD };
  const { identifiers } = await repo(sql, User).insert(user);
  return { ...user, id: (identifiers[0] as Pick<User, 'id'>).id };
}

export function findUserByName(sql: Sql, name: string): Promise<Profile | null> {
  return repo(sql, User).findOneBy({ nameKey: nameKey(name) });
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

export async function findUser(sql: Sql, id: number): Promise<Profile> {
  return (await findUsers(sql, [id]))(id);
}

export async function lockUsers(sql: Sql, ids: readonly number[]): Promise<Profiles> {
  return byId(await sql.rows<Profile>(`${BY_IDS} ORDER BY id FOR NO KEY UPDATE`, [ids]));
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

export function rankKeysOf(user: Profile): Pick<User, 'recordKey' | 'ratingKey'> {
  return { recordKey: rankKey('RECORD', user), ratingKey: rankKey('RATING', user) };
}

/** The standings must be shifted to match, in the same transaction. */
export async function saveRecords(sql: Sql, users: readonly Profile[]): Promise<void> {
  const rows = users.map((user) => ({ ...user, ...rankKeysOf(user) }));
  await sql.rows(SAVE_RECORDS, [JSON.stringify(rows), users.map(({ id }) => id)]);
}

export async function markListed(sql: Sql, ids: readonly number[]): Promise<void> {
  await sql.rows('UPDATE users SET listed = true WHERE id = ANY($1)', [ids]);
}
