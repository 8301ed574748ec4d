import { hrefOf } from '@/ui/shared/lists/query';

export function botPath(name: string): string {
  return `/bots/${encodeURIComponent(name)}`;
}

export function leaguePath(club: string | null | undefined): string {
  return hrefOf('/bots', { club: club ?? undefined });
}

/** Opens the workshop with this bot's source. */
export function startFromPath(name: string): string {
  return hrefOf('/workshop', { from: name });
}
