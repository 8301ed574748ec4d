import { setTimeout as sleep } from 'node:timers/promises';
import { uniq } from 'es-toolkit';
import { createContext } from '@/graphql/context';
import type { Allowances } from '@/lib/allowances';
import { Refusal } from '@/lib/refusal';
import { SECOND } from '@/lib/time';
import type { Services } from '@/services';
import type { Caller } from '@/services/users/caller';
import { Client, type Connection } from './client';
import { Quota } from './quota';

const DRAIN_MS = 4 * SECOND;
const CONNECTION_POINTS = 20;

/** This node's WebSockets and event streams: how many there may be, whom they keep online, and when they end. */
export class Clients {
  private readonly open = new Set<Client>();
  private readonly perIp: Quota<string>;
  private readonly perUser: Quota<number>;
  private readonly removals = new Set<Promise<void>>();
  draining = false;

  constructor(
    private readonly services: Services,
    limits: Allowances,
  ) {
    this.perIp = new Quota(limits.socketsPerIp);
    this.perUser = new Quota(limits.socketsPerUser);
  }

  get count(): number {
    return this.open.size;
  }

  /** Counts a connection until it closes. It can run nothing before `authenticate`. */
  add(connection: Connection, ip: string): Client {
    if (this.draining) throw new Refusal('NODE_STOPPING');
    if (!this.perIp.take(ip)) throw new Refusal('TOO_MANY_SOCKETS_AT_ADDRESS', { max: this.perIp.limit });
    const client = new Client(connection, ip);
    this.open.add(client);
    const removal = connection.closed.then(() => this.remove(client));
    this.removals.add(removal);
    void removal.finally(() => this.removals.delete(removal));
    return client;
  }

  async authenticate(client: Client, identify: () => Caller | Promise<Caller>): Promise<void> {
    const { services } = this;
    await services.rates.spend('ipOperations', client.ip, CONNECTION_POINTS);
    const caller = await identify();
    if (client.isClosing) return;
    if (caller.identity?.suspended) throw new Refusal('ACCOUNT_SUSPENDED');
    const userId = caller.identity?.userId;
    if (userId && !this.perUser.take(userId)) {
      throw new Refusal('TOO_MANY_SOCKETS', { max: this.perUser.limit });
    }
    client.context = createContext(services, caller);
    if (userId) await services.presence.arrive(userId);
  }

  closeForCredentials(credentialIds: readonly number[]): void {
    if (credentialIds.length === 0) return;
    const ended = new Set<number | undefined>(credentialIds);
    for (const client of this.open)
      if (ended.has(credentialOf(client))) client.closeWhenAnswered(new Refusal('CREDENTIAL_ENDED'));
  }

  closeForSuspended(userId: number): void {
    for (const client of this.open)
      if (client.context?.viewerId === userId) client.closeWhenAnswered(new Refusal('ACCOUNT_SUSPENDED'));
  }

  /** Records that the open connections' credentials are in use, and catches any whose ending event was lost. */
  async reviewCredentials(): Promise<void> {
    const { sessions } = this.services;
    const ids = uniq([...this.open].flatMap((client) => credentialOf(client) ?? []));
    if (ids.length === 0) return;
    this.closeForCredentials(await sessions.endedAmong(ids));
    await sessions.noteUse(ids);
  }

  async drain(): Promise<void> {
    this.draining = true;
    for (const client of this.open) client.closeWhenAnswered(new Refusal('SOCKET_CLOSING'));
    await Promise.race([Promise.all(this.removals), sleep(DRAIN_MS, null, { ref: false })]);
    for (const { connection } of this.open) connection.terminate();
    await Promise.all(this.removals);
  }

  private async remove(client: Client): Promise<void> {
    this.open.delete(client);
    this.perIp.giveBack(client.ip);
    const userId = client.context?.viewerId;
    if (!userId) return;
    this.perUser.giveBack(userId);
    await this.services.presence.leave(userId);
  }
}

function credentialOf(client: Client): number | undefined {
  return client.context?.caller.identity?.credentialId;
}
