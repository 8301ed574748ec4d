export function gamePath({ id }: { id: string }): string {
  return `/games/${id}`;
}

export function tournamentPath(code: string): string {
  return `/t/${code}`;
}
