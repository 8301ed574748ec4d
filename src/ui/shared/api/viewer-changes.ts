/** Tabs share the cookie, so they tell each other when it changes. */
const CHANNEL = 'roshambo-viewer';

/** Every tab, this one too, renders afresh. Call it after signing in or out, or changing the account. */
export function announceViewerChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

export function onViewerChange(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = listener;
  return () => channel.close();
}
