// An API node in this process, on a database of its own, with a clock that moves only when told to.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject } from 'vitest';
import { createLog } from '@/server/log';
import { startNode } from '@/server/node';
import { readSettings } from '@/server/settings';
import { Client } from './client';
import { putEmptyDatabaseIn } from './empty-database';
import { createDatabase } from './postgres';

/** The settings that name a new, empty database of whichever kind this run is for. */
export async function freshStorage() {
  if (inject('postgresUrl')) return { DATABASE_URL: await createDatabase(inject('postgresUrl')) };
  const DATA_DIR = join(inject('scratch'), randomUUID());
  await putEmptyDatabaseIn(DATA_DIR);
  return { DATA_DIR };
}

export class Site {
  now = new Date('2030-01-01T09:00:00Z');
  clock = () => this.now;
  logs = [];

  async start(env = {}) {
    this.env = { PORT: '0', RATE_LIMITS: 'off', LOG_LEVEL: 'debug', ...this.env, ...env };
    if (!this.env.DATABASE_URL && !this.env.DATA_DIR) Object.assign(this.env, await freshStorage());
    const settings = readSettings(this.env);
    const log = createLog(settings, { write: (line) => this.logs.push(JSON.parse(line)) });
    this.node = await startNode(settings, { log, clock: () => this.clock() });
    this.url = this.node.origins.local;
    this.env.PORT = new URL(this.url).port;
    this.anyone = new Client(this.url);
    return this;
  }

  stop() {
    return this.node.stop();
  }

  advance(ms) {
    this.now = new Date(this.now.getTime() + ms);
  }

  players(count) {
    return this.anyone.signUpMany(count);
  }

  sql(text, values) {
    return this.node.deps.database.rows(text, values);
  }

  get errors() {
    return this.logs.filter(({ level }) => level >= 50);
  }
}

/** One site for a file or a `describe`. It must end without having logged an error. */
export function useSite(env = {}) {
  const site = new Site();
  beforeAll(async () => void (await site.start(typeof env === 'function' ? await env() : env)));
  afterAll(async () => {
    await site.stop();
    expect(site.errors).toEqual([]);
  });
  return site;
}
