/** The stylesheet stills CSS animations for these players; scripted ones have to ask. */
export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
