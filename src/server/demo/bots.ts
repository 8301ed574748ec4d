import { sample } from 'es-toolkit';
import { randomWeapon, type Weapon, WEAPONS } from '@/lib/weapons';
import type { Services } from '@/services';
import type { Caller, Player } from '@/services/users/caller';

export interface Bot {
  name: string;
  player: Player;
  choose(): Weapon;
}

export const STYLES: { label: string; choose: () => Weapon }[] = [
  { label: 'Random', choose: () => randomWeapon(Math.random) },
  ...WEAPONS.map((weapon) => ({
    label: weapon.charAt(0) + weapon.slice(1).toLowerCase(),
    choose: () => sample([weapon, weapon, ...WEAPONS]),
  })),
];

export const STYLE_LABELS = STYLES.map(({ label }) => label);

/** The demo acts through the services, so its players need no credentials. */
export function playerOf(userId: number): Player {
  return { userId, credentialId: 0, kind: 'API', suspended: false, ip: 'demo' };
}

export function callerOf(player: Player | null): Caller {
  return { ip: 'demo', identity: player, isOperator: false };
}

export async function signUp({ sessions }: Services, name: string, choose: () => Weapon): Promise<Bot> {
  const { user } = await sessions.signUp(callerOf(null), { name, isBot: true });
  return { name, choose, player: playerOf(user.id) };
}
