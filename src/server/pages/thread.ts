import { once } from 'node:events';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { Worker } from 'node:worker_threads';
import type { Level, Logger } from 'pino';
import { API_URL_VARIABLE } from '@/lib/page-protocol';
import type { RendererOptions } from './renderer';

export interface Thread {
  /** Its loopback address, once it can serve. Rejects if it ends before that. */
  ready: Promise<string>;
  /** Why it ended. */
  ended: Promise<Error>;
  close(): Promise<void>;
}

/** Starts one thread of `renderer.ts`. What Next prints there goes into the log. */
export function startThread(options: RendererOptions, apiUrl: string, log: Logger): Thread {
  const worker = new Worker(join(options.directory, 'dist/renderer.js'), {
    workerData: options,
    env: { ...process.env, [API_URL_VARIABLE]: apiUrl },
    // The default of 48 MB would stay in memory for as long as pages are served.
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
    stdout: true,
    stderr: true,
  });
  const logAs = (level: Level) => (printed: Buffer) => {
    const text = stripVTControlCharacters(String(printed)).trim();
    if (text) log[level]({ from: 'pages' }, text);
  };
  worker.stdout.on('data', logAs(options.development ? 'info' : 'debug'));
  worker.stderr.on('data', logAs('warn'));

  const ended = new Promise<Error>((resolve) => {
    worker.on('error', resolve);
    worker.on('exit', (code) => resolve(new Error(`The thread that renders pages ended with code ${code}.`)));
  });
  return {
    ready: Promise.race([
      once(worker, 'message').then(([address]) => address as string),
      ended.then((cause) => Promise.reject(cause)),
    ]),
    ended,
    async close() {
      worker.postMessage('close');
      await ended;
    },
  };
}
