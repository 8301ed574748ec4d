import { on } from 'node:events';

export const HEAP_PROBE = ['--expose-gc', '--import', new URL('heap-probe.mjs', import.meta.url).href];

/** For a server that was started with `HEAP_PROBE`. */
export async function bytesInUse({ server }) {
  const { child } = server.run;
  child.kill('SIGUSR2');
  for await (const [output] of on(child.stdout, 'data')) {
    const answer = /Bytes in use: (\d+)/.exec(output);
    if (answer) return Number(answer[1]);
  }
}
