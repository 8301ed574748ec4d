import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { Client } from '../support/client';
import { beat } from '../support/games';
import { addressOf, launch } from '../support/server-process';
import { Cup } from '../support/tournaments';

test(
  'the tarball, installed in an empty folder, serves the whole site and keeps its data there',
  { timeout: 600_000 },
  async () => {
    const cwd = mkdtempSync(join(tmpdir(), 'roshambo-package-'));
    onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
    const run = async (command, args, options = { cwd }) =>
      (await promisify(execFile)(command, args, options)).stdout;
    await run('npm', ['pack', '--pack-destination', cwd], {});
    await run('npm', [
      'install',
      '--prefix',
      cwd,
      '--prefer-offline',
      '--no-audit',
      `./${readdirSync(cwd)[0]}`,
    ]);
    expect(await run('npx', ['roshambo', '--version'])).toBe(
      `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`,
    );
    expect(await run('npx', ['roshambo', '--help'])).toMatch(/copy-to.*--port.*--host/s);

    const server = launch(['--port', '0', '--host', '127.0.0.1'], {
      command: [join(cwd, 'node_modules/.bin/roshambo')],
      cwd,
    });
    onTestFinished(() => server.child.kill() && server.exited);
    const url = await addressOf(server);
    const [ann, bob] = await new Client(url).signUpMany(2);
    const feed = await bob.watch('totalsUpdated', {}, 'gamesFinished');
    const game = await beat(ann, bob);
    await expect.poll(feed.latest).toEqual({ gamesFinished: 1 });
    const cup = await Cup.open(ann, []);
    const club = await ann.mutate('newClub', { name: 'Club' }, 'id code');
    await ann.mutate('publishBot', { name: 'Paperboy', source: `const choose = () => 'PAPER';` }, 'version');

    const routes = readdirSync('src/app', { recursive: true }).filter((file) => file.endsWith('page.tsx'));
    const assets = new Set(['/icon.svg']);
    for (const route of routes) {
      const path = `/${route
        .replace(/\/?page.tsx/, '')
        .replace(/\(.*?\)\/?/, '')
        .replace('c/[id]', `c/${club.id}`)
        .replace('join/[code]', `join/${club.code}`)
        .replace('[id]', game.id)
        .replace('[bot]', 'Paperboy')
        .replace('[page]', 'api')
        .replace('[code]', cup.code)
        .replace('[name]', ann.name)}`;
      const response = await fetch(url + path, { headers: { cookie: `roshambo_session=${ann.token}` } });
      expect([path, response.status]).toEqual([path, 200]);
      for (const [asset] of (await response.text()).matchAll(/\/_next\/static\/[^"\\]+/g)) assets.add(asset);
    }
    for (const asset of assets) expect([asset, (await fetch(url + asset)).status]).toEqual([asset, 200]);
    expect(await (await fetch(`${url}/leaderboard`)).text()).toContain(ann.name);
    expect(await (await fetch(`${url}/docs/files/bot.py`)).text()).toBe(
      readFileSync('examples/bot.py', 'utf8'),
    );
    expect(readdirSync(join(cwd, 'data'))).toContain('postgres');
    expect(server.output).not.toMatch(/error|warn/i);
  },
);
