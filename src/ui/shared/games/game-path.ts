/** With a tournament's code, the page also opens for someone who is not an entrant. */
export function gamePath({ id }: { id: string }, code?: string | null): string {
  return code ? `/games/${id}?t=${encodeURIComponent(code)}` : `/games/${id}`;
}

export function tournamentPath(code: string): string {
  return `/t/${code}`;
}

export function clubPath(id: string): string {
  return `/c/${id}`;
}

/** Where a player finds their next game: in this one's club, or else in the lobby. */
export function homeOf({ clubId }: { clubId: string | null }): string {
  return clubId ? clubPath(clubId) : '/lobby';
}

export function playerPath(name: string): string {
  return `/players/${encodeURIComponent(name)}`;
}
