import { attempt } from 'es-toolkit';
import type { Range } from '../limits';

/** How one value is kept in a browser: as `{ "value": … }` under a key. Other fields are ignored. */
export interface Format<Value> {
  key: string;
  /** Takes anything at all, keeps what is sound and fills the rest with defaults. */
  read: (value: unknown) => Value;
}

export function encode(value: unknown): string {
  return JSON.stringify({ value });
}

export function decode<Value>(format: Format<Value>, text: string | null): Value {
  const [, parsed] = attempt((): unknown => JSON.parse(text ?? ''));
  return format.read(field(parsed, 'value'));
}

export function field(holder: unknown, name: string | number): unknown {
  return typeof holder === 'object' && holder !== null ? Reflect.get(holder, name) : undefined;
}

export function wholeNumber(value: unknown, { min, max }: Range, fallback: number): number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
    ? value
    : fallback;
}
