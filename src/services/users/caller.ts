import { Refusal } from '@/lib/refusal';

export interface Identity {
  userId: number;
  credentialId: number;
  kind: 'SESSION' | 'API';
}

/** Who is asking. An unknown or ended token counts as nobody. */
export interface Caller {
  ip: string;
  identity: Identity | null;
  isOperator: boolean;
}

export type Player = Identity & { ip: string };

/** Someone who may change their account. */
export type Owner = Player & { kind: 'SESSION' };

export function requirePlayer({ identity, ip }: Caller): Player {
  if (identity)
    return { userId: identity.userId, credentialId: identity.credentialId, kind: identity.kind, ip };
  throw new Refusal('NOT_SIGNED_IN');
}

export function requireOwner(caller: Caller): Owner {
  const player = requirePlayer(caller);
  if (player.kind === 'SESSION') return { ...player, kind: player.kind };
  throw new Refusal('NEEDS_SESSION');
}

export function requireOperator({ identity, isOperator }: Caller): void {
  if (isOperator) return;
  throw new Refusal(identity ? 'NOT_THE_OPERATOR' : 'NEEDS_ADMIN_TOKEN');
}
