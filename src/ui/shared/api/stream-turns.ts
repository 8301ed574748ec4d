import { sharedList } from '../kit/shared-list';

/** A browser gives a host six connections over HTTP/1.1, for all its tabs. Moves and pages need the rest. */
const LASTING_STREAMS = 3;

const tabs = sharedList('roshambo.streaming-tabs');
const THIS_TAB = Math.random().toString(36).slice(2);

/** Whether this tab is among the few, used last, that may keep a stream open. */
export function mayKeepStream(): boolean {
  return tabs.get().slice(-LASTING_STREAMS).includes(THIS_TAB);
}

/** Takes a turn now and whenever the tab is used, until `signal` aborts. */
export function takeTurns(onChange: () => void, signal: AbortSignal): void {
  const giveUpTurn = (): void => tabs.remove(THIS_TAB);
  function claim(): void {
    if (!document.hidden && tabs.get().at(-1) !== THIS_TAB) tabs.add(THIS_TAB);
  }
  claim();
  const stopListening = tabs.subscribe(onChange);
  for (const use of ['pointerdown', 'keydown', 'visibilitychange'])
    addEventListener(use, claim, { capture: true, signal });
  addEventListener('pagehide', giveUpTurn, { signal });
  signal.addEventListener('abort', () => {
    stopListening();
    giveUpTurn();
  });
}
