/** Prevents a loop of reloads when the new release lacks the script too. */
const MIN_MS_BETWEEN_RELOADS = 10_000;

/** After an upgrade, the scripts that an open tab has yet to load are gone. A reload brings the new ones. */
export async function reloadIfUpgraded(error: unknown): Promise<void> {
  const [script] = /\/_next\/static\/\S+\.(js|css)/.exec(String(error)) ?? [];
  if (!script) return;
  const answer = await fetch(script, { method: 'HEAD', cache: 'no-store' }).catch(() => null);
  if (answer?.status === 404 && !wasJustReloaded()) location.reload();
}

function wasJustReloaded(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type === 'reload' && performance.now() < MIN_MS_BETWEEN_RELOADS;
}
