import { type Pair, perSeat, type Seat, SEATS, withSeat } from '../seats';
import { type Weapon, WEAPONS } from '../weapons';
import { field, type Format } from './format';

/** A physical key (`KeyboardEvent.code`) for each weapon of each seat. */
export type Keys = Pair<Record<Weapon, string>>;

export interface Slot {
  seat: Seat;
  weapon: Weapon;
}

export const DEFAULT_KEYS: Keys = [
  { ROCK: 'KeyA', PAPER: 'KeyS', SCISSORS: 'KeyD' },
  { ROCK: 'KeyJ', PAPER: 'KeyK', SCISSORS: 'KeyL' },
];

const SLOTS: Slot[] = SEATS.flatMap((seat) => WEAPONS.map((weapon) => ({ seat, weapon })));

/** Keys that type something, and the arrows. The rest run the game, the page or the browser. */
const BINDABLE =
  /^(Key[A-Z]|Digit\d|Numpad(\d|Add|Subtract|Multiply|Divide|Decimal)|Arrow(Up|Down|Left|Right)|Bracket(Left|Right)|Intl(Backslash|Ro|Yen)|Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash)$/;

export function slotOf(keys: Keys, code: string): Slot | undefined {
  return SLOTS.find(({ seat, weapon }) => keys[seat][weapon] === code);
}

export type Rebinding = { kind: 'bound'; keys: Keys } | { kind: 'reserved' } | { kind: 'taken'; by: Slot };

export function rebind(keys: Keys, { seat, weapon }: Slot, code: string): Rebinding {
  if (!BINDABLE.test(code)) return { kind: 'reserved' };
  const holder = slotOf(keys, code);
  if (holder && keys[seat][weapon] !== code) return { kind: 'taken', by: holder };
  return { kind: 'bound', keys: withSeat(keys, seat, { ...keys[seat], [weapon]: code }) };
}

export const KEYS_FORMAT: Format<Keys> = {
  key: 'roshambo.keys',
  read(value) {
    const codeAt = (seat: Seat, weapon: Weapon): string => {
      const code = field(field(value, seat), weapon);
      return typeof code === 'string' ? code : '';
    };
    const usable = new Set(
      SLOTS.map(({ seat, weapon }) => codeAt(seat, weapon)).filter((code) => BINDABLE.test(code)),
    );
    // All or nothing, since a default put in for one key could clash with another.
    if (usable.size < SLOTS.length) return DEFAULT_KEYS;
    return perSeat((seat) => ({
      ROCK: codeAt(seat, 'ROCK'),
      PAPER: codeAt(seat, 'PAPER'),
      SCISSORS: codeAt(seat, 'SCISSORS'),
    }));
  },
};
