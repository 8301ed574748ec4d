export function gamePath({ id }: { id: string }): string {
  return `/games/${id}`;
}
