import { type DOMAttributes, useRef } from 'react';
import type { Weapon } from '@/lib/weapons';

const DOUBLE_TAP_MS = 400;

type Handlers = Pick<DOMAttributes<HTMLElement>, 'onClick' | 'onPointerDown'>;

/** Gives each weapon's button the handlers that turn one deliberate press into one choice. */
export function usePresses(
  unhurried: boolean | undefined,
  choose: (weapon: Weapon) => unknown,
): (weapon: Weapon) => Handlers {
  const pointed = useRef(false);
  const last = useRef<{ weapon: Weapon; at: number }>(null);

  if (unhurried)
    return (weapon) => ({
      onClick({ timeStamp }) {
        if (last.current?.weapon === weapon && timeStamp - last.current.at < DOUBLE_TAP_MS) return;
        last.current = { weapon, at: timeStamp };
        choose(weapon);
      },
    });

  return (weapon) => ({
    // Two fingers on the screen make no click, so a pointer chooses as it lands.
    onPointerDown({ button }) {
      pointed.current = button === 0;
      if (pointed.current) choose(weapon);
    },
    onClick({ detail }) {
      if (detail === 0 || !pointed.current) choose(weapon);
      pointed.current = false;
    },
  });
}
