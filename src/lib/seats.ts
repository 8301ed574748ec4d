export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

/** One value for each seat. */
export type Pair<T> = readonly [T, T];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function perSeat<T>(valueFor: (seat: Seat) => T): Pair<T> {
  return [valueFor(0), valueFor(1)];
}

export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
