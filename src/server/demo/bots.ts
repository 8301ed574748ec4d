import { sample } from 'es-toolkit';
import { randomWeapon, type Weapon, WEAPONS } from '@/lib/weapons';
import type { Services } from '@/services';
import type { Player } from '@/services/users/caller';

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

export async function signUp({ sessions }: Services, name: string, choose: () => Weapon): Promise<Bot> {
  const ip = 'demo';
  const { token } = await sessions.signUp({ ip, identity: null, isOperator: false }, { name, isBot: true });
  return { name, choose, player: { ...(await sessions.identify(token)), ip } as Player };
}
