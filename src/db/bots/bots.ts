import { type FindOptionsWhere, In } from 'typeorm';
import { BotLeagueClosure, HostedBot } from '@/entities/bots';
import type { Fault } from '@/lib/bots/fault';
import { nameKey } from '@/lib/names';
import { repo } from '../core/repo';
import type { Sql } from '../core/sql';

/** With its user and author. The source is read only where it is wanted. */
export type Bot = Omit<HostedBot, 'source'>;

export type Version = Omit<HostedBot, 'user' | 'author'>;

const IN_LEAGUE = ['PLACING', 'PLACED'];

export function isInLeague({ standing }: Bot): boolean {
  return IN_LEAGUE.includes(standing);
}

function find(sql: Sql, where: FindOptionsWhere<HostedBot> | FindOptionsWhere<HostedBot>[]): Promise<Bot[]> {
  return repo(sql, HostedBot).find({
    where,
    relations: { user: true, author: true },
    order: { userId: 'ASC' },
  });
}

export async function findBot(sql: Sql, userId: number): Promise<Bot | undefined> {
  return (await find(sql, { userId }))[0];
}

export async function findBotNamed(sql: Sql, name: string): Promise<Bot | undefined> {
  return (await find(sql, { user: { nameKey: nameKey(name) } }))[0];
}

export function listBotsBy(sql: Sql, authorId: number): Promise<Bot[]> {
  return find(sql, { authorId });
}

/** An author's bots, or the one bot that this user is. */
export function listBotsBehind(sql: Sql, userId: number): Promise<Bot[]> {
  return find(sql, [{ authorId: userId }, { userId }]);
}

export function listClubBots(sql: Sql, clubId: string, authorId?: number): Promise<Bot[]> {
  return find(sql, authorId === undefined ? { clubId } : { clubId, authorId });
}

/** Null is the site's league. */
export function listLeague(sql: Sql, clubId: string | null): Promise<Bot[]> {
  return find(sql, { ...(clubId === null ? { isPublic: true } : { clubId }), standing: In(IN_LEAGUE) });
}

export async function findSource(sql: Sql, userId: number): Promise<string | null> {
  const bot = await repo(sql, HostedBot).findOne({ select: { source: true }, where: { userId } });
  return bot?.source ?? null;
}

export async function saveVersion(sql: Sql, version: Version): Promise<void> {
  await repo(sql, HostedBot).upsert(version, ['userId']);
}

export async function updateBot(sql: Sql, userId: number, changes: Partial<Version>): Promise<void> {
  await repo(sql, HostedBot).update({ userId }, changes);
}

export async function saveLastFault(
  sql: Sql,
  userId: number,
  version: number,
  lastFault: Fault,
): Promise<void> {
  await repo(sql, HostedBot).update({ userId, version }, { lastFault });
}

export async function countStall(sql: Sql, userId: number): Promise<void> {
  await sql.orm((manager) => manager.increment(HostedBot, { userId }, 'stalls', 1));
}

export async function deleteBot(sql: Sql, userId: number): Promise<void> {
  await repo(sql, HostedBot).delete({ userId });
}

export function isLeagueClosed(sql: Sql, clubId: string): Promise<boolean> {
  return repo(sql, BotLeagueClosure).existsBy({ clubId });
}

export async function markLeagueClosed(sql: Sql, clubId: string, closed: boolean): Promise<void> {
  const closures = repo(sql, BotLeagueClosure);
  await (closed ? closures.upsert({ clubId }, ['clubId']) : closures.delete({ clubId }));
}
