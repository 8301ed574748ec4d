/** So that it is not reloaded again and again, should the new release lack a script too. */
const YOUNGEST_PAGE_MS = 10_000;

/** After an upgrade, the scripts that an open tab has yet to load are gone. A reload brings the new ones. */
export async function reloadIfUpgraded(error: unknown): Promise<void> {
  const [script] = /\/_next\/static\/\S+\.(js|css)/.exec(String(error)) ?? [];
  if (!script) return;
  const answer = await fetch(script, { method: 'HEAD', cache: 'no-store' }).catch(() => null);
  if (answer?.status === 404 && !wasJustReloaded()) location.reload();
}

function wasJustReloaded(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type === 'reload' && performance.now() < YOUNGEST_PAGE_MS;
}
