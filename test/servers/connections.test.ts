// How the built program reaches Redis and mail servers that are set up as operators have them.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import getPort from 'get-port';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ownCertificate } from '../support/certificate';
import { Client, freshName } from '../support/client';
import { startMailServer } from '../support/mail-server';
import { startRedis } from '../support/redis';
import { ServerProcess } from '../support/server-process';
import { freshStorage, Site } from '../support/site';

async function serverWith(env) {
  const server = await ServerProcess.start({ ...(await freshStorage()), ...env });
  onTestFinished(() => server.remove());
  return server;
}

async function siteWith(env) {
  const site = await new Site().start(env);
  onTestFinished(() => site.stop());
  return site;
}

describe('Redis', () => {
  async function redisWith(...settings) {
    const redis = await startRedis(...settings);
    const client = new Redis(redis.url);
    onTestFinished(() => (client.disconnect(), redis.stop()));
    return { ...redis, client };
  }

  test('is reached through a TLS proxy that goes by the server name', async () => {
    const { url, client } = await redisWith();
    const { key, cert, certFile } = ownCertificate();
    const proxy = createServer({ key, cert }, (outer) => {
      if (outer.servername !== 'localhost') return outer.destroy();
      const inner = connect(new URL(url).port, '127.0.0.1').on('error', () => outer.destroy());
      outer
        .on('error', () => inner.destroy())
        .pipe(inner)
        .pipe(outer);
    });
    await once(proxy.listen(0, 'localhost'), 'listening');
    onTestFinished(() => void proxy.close());
    await serverWith({
      REDIS_URL: `rediss://localhost:${proxy.address().port}`,
      NODE_EXTRA_CA_CERTS: certFile,
    });
    await expect.poll(() => client.pubsub('CHANNELS')).toEqual([expect.stringMatching(/^roshambo:/)]);
  });

  test('in a cluster stops the start, unless that one server holds every slot', async () => {
    const file = join(tmpdir(), freshName('roshambo-cluster-'));
    onTestFinished(() => rmSync(file));
    const bus = await getPort({ host: '127.0.0.1' });
    const { url, client } = await redisWith(
      ...['--cluster-enabled', 'yes', '--cluster-config-file', file, '--cluster-port', bus],
    );
    await client.cluster('ADDSLOTSRANGE', 0, 8191);
    await expect(siteWith({ REDIS_URL: url })).rejects.toThrow(
      /^REDIS_URL names one part of a Redis Cluster/,
    );

    await client.cluster('ADDSLOTSRANGE', 8192, 16383);
    await expect.poll(() => client.cluster('INFO')).toContain('cluster_state:ok');
    await (await siteWith({ REDIS_URL: url, RATE_LIMITS: 'on' })).anyone.signUp();
    expect(await client.dbsize()).toBeGreaterThan(0);
  });
});

describe('a mail server', () => {
  async function relayWith(options) {
    const signIns = [];
    const relay = await startMailServer({
      allowInsecureAuth: true,
      onAuth: ({ username }, { secure }, done) => signIns.push({ secure }) && done(null, { user: username }),
      ...options,
    });
    onTestFinished(() => relay.stop());
    const { port } = new URL(relay.settings.SMTP_URL);
    const settings = (query = '') => ({
      ...relay.settings,
      SMTP_URL: `smtp://ann:hunter2@localhost:${port}${query}`,
    });
    return { ...relay, signIns, settings };
  }
  const askForMail = ({ url }) => new Client(url).signUp({ email: `${freshName()}@example.com` });
  const lastReply = async (site) => (await site.sql('SELECT last_reply FROM outbox'))[0].lastReply;

  test('without TLS gets no password unless the URL allows it', async () => {
    const relay = await relayWith({ disabledCommands: ['STARTTLS'] });
    const strict = await siteWith(relay.settings('?ignoreTLS=true'));
    await askForMail(strict);
    await expect.poll(() => lastReply(strict)).toMatch(/offers no TLS.*requireTLS=false/);
    expect(relay.signIns).toEqual([]);

    await askForMail(await siteWith(relay.settings('?requireTLS=false')));
    await expect.poll(() => relay.messages).toHaveLength(1);
  });

  test('with a certificate of its own gets no password until the operator trusts it', async () => {
    const { key, cert, certFile } = ownCertificate();
    const relay = await relayWith({ disabledCommands: [], key, cert });
    const wary = await siteWith(relay.settings());
    await askForMail(wary);
    await expect.poll(() => lastReply(wary)).toMatch(/certificate.*NODE_EXTRA_CA_CERTS/);
    expect(relay.signIns).toEqual([]);

    await askForMail(await serverWith({ ...relay.settings(), NODE_EXTRA_CA_CERTS: certFile }));
    await askForMail(await siteWith(relay.settings('?tls.rejectUnauthorized=false')));
    await expect.poll(() => relay.messages).toHaveLength(2);
    expect(relay.signIns).toEqual([{ secure: true }, { secure: true }]);
  });
});
