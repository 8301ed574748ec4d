/** With a tournament's code, the page also opens for someone who is not an entrant. */
export function gamePath({ id }: { id: string }, code?: string | null): string {
  return code ? `/games/${id}?t=${encodeURIComponent(code)}` : `/games/${id}`;
}

export function tournamentPath(code: string): string {
  return `/t/${code}`;
}
