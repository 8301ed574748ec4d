import { type FindOptionsWhere, In } from 'typeorm';
import { BotLeagueClosure } from '@/entities/bot-league-closure';
import { HostedBot } from '@/entities/hosted-bot';
import type { Fault } from '@/lib/bots/fault';
import { nameKey } from '@/lib/names';
import type { Sql } from '../core/sql';

/** With its user and author. The source is read only where it is wanted. */
export type Bot = Omit<HostedBot, 'source'>;

export type Version = Omit<HostedBot, 'user' | 'author'>;

const IN_LEAGUE = ['PLACING', 'PLACED'];

export function isInLeague({ standing }: Bot): boolean {
  return IN_LEAGUE.includes(standing);
}

function find(sql: Sql, where: FindOptionsWhere<HostedBot> | FindOptionsWhere<HostedBot>[]): Promise<Bot[]> {
  return sql.orm((manager) =>
    manager.find(HostedBot, { where, relations: { user: true, author: true }, order: { userId: 'ASC' } }),
  );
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
  const bot = await sql.orm((manager) =>
    manager.findOne(HostedBot, { select: { source: true }, where: { userId } }),
  );
  return bot?.source ?? null;
}

export async function saveVersion(sql: Sql, version: Version): Promise<void> {
  await sql.orm((manager) => manager.upsert(HostedBot, version, ['userId']));
}

export async function updateBot(sql: Sql, userId: number, changes: Partial<Version>): Promise<void> {
  await sql.orm((manager) => manager.update(HostedBot, { userId }, changes));
}

export async function saveLastFault(
  sql: Sql,
  userId: number,
  version: number,
  lastFault: Fault,
): Promise<void> {
  await sql.orm((manager) => manager.update(HostedBot, { userId, version }, { lastFault }));
}

export async function countStall(sql: Sql, userId: number): Promise<void> {
  await sql.orm((manager) => manager.increment(HostedBot, { userId }, 'stalls', 1));
}

export async function deleteBot(sql: Sql, userId: number): Promise<void> {
  await sql.orm((manager) => manager.delete(HostedBot, { userId }));
}

export function isLeagueClosed(sql: Sql, clubId: string): Promise<boolean> {
  return sql.orm((manager) => manager.existsBy(BotLeagueClosure, { clubId }));
}

export async function markLeagueClosed(sql: Sql, clubId: string, closed: boolean): Promise<void> {
  await sql.orm<unknown>((manager) =>
    closed
      ? manager.upsert(BotLeagueClosure, { clubId }, ['clubId'])
      : manager.delete(BotLeagueClosure, { clubId }),
  );
}
