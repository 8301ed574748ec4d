// Just enough WebDriver to play, since the clients on npm need a newer Node than the product does.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import getPort from 'get-port';
import { expect } from 'vitest';

const DRIVERS = {
  firefox: { command: ['geckodriver'], capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } } },
  webkit: { command: ['xvfb-run', '-a', 'WebKitWebDriver'], capabilities: {} },
};

export async function openBrowser(engine) {
  const { command, capabilities } = DRIVERS[engine];
  const port = await getPort({ host: '127.0.0.1' });
  const driver = spawn(command[0], [...command.slice(1), `--port=${port}`], {
    stdio: 'ignore',
    detached: true,
  });
  let base = `http://127.0.0.1:${port}`;

  async function call(path, body, method = body ? 'POST' : 'GET') {
    const { value } = await (
      await fetch(base + path, {
        method,
        headers: { 'content-type': 'application/json' },
        body: body && JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await expect.poll(() => call('/status')).toBeTruthy();
  const session = await call('/session', { capabilities: { alwaysMatch: capabilities } }).catch((error) => {
    process.kill(-driver.pid);
    throw error;
  });
  base += `/session/${session.sessionId}`;

  const run = (script) => call('/execute/sync', { script: `return ${script}`, args: [] });
  /** Tries until the element is there and takes it. */
  const on = (xpath, action, body = {}) =>
    expect
      .poll(async () => {
        const [id] = Object.values(await call('/element', { using: 'xpath', value: xpath }));
        return call(`/element/${id}/${action}`, body);
      })
      .toBeNull();

  return {
    run,
    goto: (url) => call('/url', { url }),
    press: (name, within = '') =>
      on(
        `${within}//*[self::button or self::a][starts-with(normalize-space(), "${name}")][not(@disabled or @aria-disabled="true")]`,
        'click',
      ),
    type: (name, text, within = '') => on(`${within}//input[@name="${name}"]`, 'value', { text }),
    key: (value) =>
      call('/actions', {
        actions: [
          { type: 'key', id: 'keys', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) },
        ],
      }),
    shows: (text) => expect.poll(() => run('document.body.innerText')).toContain(text),
    screenshot: async (path) => writeFileSync(path, await call('/screenshot'), 'base64'),
    async close() {
      await call('', undefined, 'DELETE');
      process.kill(-driver.pid);
    },
  };
}
