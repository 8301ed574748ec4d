import { Refusal } from '@/lib/refusal';

export interface Identity {
  userId: number;
  credentialId: number;
  kind: 'SESSION' | 'API';
  suspended: boolean;
}

/** Who is asking. An unknown or ended token counts as nobody. */
export interface Caller {
  ip: string;
  identity: Identity | null;
  isOperator: boolean;
  /** Set where a token was not even compared with ADMIN_TOKEN, as the address has guessed too often. */
  overGuessed?: Refusal;
}

export type Player = Identity & { ip: string };

/** A caller with a session, who may change the account. An API token may not. */
export type SessionHolder = Player & { kind: 'SESSION' };

/** Lets a suspended user through, as they may still see and manage their account. */
export function requireSignedIn({ identity, ip }: Caller): Player {
  if (!identity) throw new Refusal('NOT_SIGNED_IN');
  const { userId, credentialId, kind, suspended } = identity;
  return { userId, credentialId, kind, suspended, ip };
}

export function requirePlayer(caller: Caller): Player {
  if (caller.identity?.suspended) throw new Refusal('ACCOUNT_SUSPENDED');
  return requireSignedIn(caller);
}

export function requireSession(caller: Caller): SessionHolder {
  const player = requireSignedIn(caller);
  if (player.kind === 'SESSION') return { ...player, kind: player.kind };
  throw new Refusal('NEEDS_SESSION');
}

export function requireOperator({ identity, isOperator, overGuessed }: Caller): void {
  if (isOperator) return;
  throw overGuessed ?? new Refusal(identity ? 'NOT_THE_OPERATOR' : 'NEEDS_ADMIN_TOKEN');
}
