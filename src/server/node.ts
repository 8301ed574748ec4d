import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { once } from 'es-toolkit';
import type { Logger } from 'pino';
import { readSiteId } from '@/db/core/housekeeping';
import { Gate } from '@/graphql/guards/gate';
import { createSchema } from '@/graphql/schema';
import { Refusal } from '@/lib/refusal';
import { type Clock, SECOND } from '@/lib/time';
import type { Api } from './api';
import { type Backend, openBackend } from './backend';
import { Callers } from './callers';
import { createApp } from './http/app';
import { DrainableServer } from './http/drainable-server';
import { refuseUpgrade } from './http/error-handler';
import { createLocalOnlyCheck } from './http/local-only';
import { listen, type Origins } from './listen';
import { Metrics } from './metrics';
import type { Pages } from './pages/open';
import { scheduleChat, scheduleEmbeddedUpkeep, scheduleMail } from './schedule';
import type { Settings } from './settings';
import { connectSmtp } from './smtp';
import { Clients } from './sockets/clients';
import { EventStreams } from './sockets/event-streams';
import { Operations } from './sockets/operations';
import { WebSockets } from './sockets/web-sockets';

export interface NodeOptions {
  log: Logger;
  clock?: Clock;
  /** Without it, the node serves the API alone. */
  openPages?: (apiUrl: string) => Promise<Pages>;
}

export interface RunningNode extends Pick<Backend, 'deps' | 'services'> {
  origins: Origins;
  stop(): Promise<void>;
}

type Defer = (step: () => unknown) => void;

/** Starts one node. If any part fails to start, those before it are stopped again. */
export async function startNode(settings: Settings, options: NodeOptions): Promise<RunningNode> {
  const steps: (() => unknown)[] = [];
  const stop = once(async () => {
    for (const step of steps.toReversed()) await step();
  });
  try {
    return { ...(await assemble(settings, options, (step) => steps.push(step))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function assemble(
  settings: Settings,
  options: NodeOptions,
  onStop: Defer,
): Promise<Omit<RunningNode, 'stop'>> {
  const { log, clock = () => new Date() } = options;
  const http = new DrainableServer();
  const origins = await listen(http.server, settings.HOST, settings.PORT);
  onStop(() => http.server.close());
  const publicUrl = settings.PUBLIC_URL ?? origins.lan ?? origins.local;

  const pages = await options.openPages?.(`${origins.local}/graphql`);
  onStop(() => pages?.close());

  const metrics = new Metrics();
  const backend = await openBackend(settings, { clock, log, meters: metrics, publicUrl });
  onStop(() => backend.close());
  const { deps, services } = backend;
  await services.rankingUpkeep.adoptTimeZone();
  await services.presence.heartbeat();

  const schema = createSchema();
  const callers = new Callers(settings, publicUrl, services, log, await readSiteId(deps.database));
  const api: Api = {
    schema,
    services,
    gate: new Gate(schema, services.rates),
    callers,
    mayAnswer: createLocalOnlyCheck(settings, (http.server.address() as AddressInfo).address),
    metrics,
    log,
    publicUrl,
  };
  const clients = new Clients(services, settings.allowances);
  const operations = new Operations(api, settings.allowances);
  const sockets = new WebSockets(api, clients, operations);
  const streams = new EventStreams(clients, operations);
  deps.events.on('credentialsEnded', (ids) => clients.closeForCredentials(ids));
  deps.events.on('userSuspended', (userId) => clients.closeForSuspended(userId));

  if (settings.METRICS_PORT) {
    const server = metrics.createServer(deps.database, () => clients.count);
    await listen(server, settings.METRICS_HOST, settings.METRICS_PORT, 'METRICS_');
    onStop(() => server.close());
  }

  const { jobs } = deps;
  if (backend.embedded) scheduleEmbeddedUpkeep(jobs, deps.database, backend.embedded);
  jobs.every(5 * SECOND, 'socket credentials', () => clients.reviewCredentials());
  scheduleChat(deps, services);
  if (settings.SMTP_URL && settings.MAIL_FROM) {
    const smtp = connectSmtp(settings.SMTP_URL, settings.MAIL_FROM);
    onStop(() => smtp.close());
    scheduleMail(deps, services, settings, smtp.send);
  }
  jobs.start();

  const checkHealth = async (): Promise<void> => {
    if (http.draining) throw new Refusal('NODE_STOPPING');
    await deps.database.checkWritable();
  };
  http.open(await createApp(api, { pages, streams, checkHealth }));
  http.server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    if (!api.mayAnswer(request)) refuseUpgrade(stream, new Refusal('LOCAL_ONLY'));
    else if (/^\/graphql\/?(\?|$)/.test(request.url ?? '')) sockets.upgrade(request, stream, head);
    else if (pages) pages.upgrade(request, stream, head);
    else stream.destroy();
  });
  onStop(() => {
    // Deadlines stop first: players who are being sent away must not lose a round meanwhile.
    services.referee.stop();
    return Promise.all([jobs.stop(), clients.drain(), http.drain()]);
  });
  return { origins, deps, services };
}
