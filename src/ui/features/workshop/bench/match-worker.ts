// Plays the matches of a test off the page's thread. It posts 'ready' once, 'working' as rounds go by, and each match.
import { playMatch } from '@/lib/bots/match';
import type { HousePlayer } from '@/lib/house/roster';

export interface MatchOrder {
  source: string;
  house: HousePlayer['key'];
}

const WASM = new URL('@jitl/quickjs-wasmfile-release-sync/wasm', import.meta.url);

const REPORT_EVERY_MS = 250;
let reportedAt = 0;

function reportProgress(): void {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  postMessage('working');
}

// `reportError` hands a failure to the page, as the worker's `error` event.
WebAssembly.compileStreaming(fetch(WASM)).then((engine) => {
  addEventListener('message', ({ data: { source, house } }: MessageEvent<MatchOrder>) => {
    playMatch(engine, [{ source }, { house }], String(Math.random()), reportProgress).then(
      (match) => postMessage(match),
      reportError,
    );
  });
  postMessage('ready');
}, reportError);
