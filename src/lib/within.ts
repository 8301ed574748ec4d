// Apart from the limits, so that local play loads no refusals.
import type { Range } from './limits';
import { Refusal } from './refusal';

export function requireWithin(field: string, value: number, { min, max }: Range): number {
  if (value >= min && value <= max) return value;
  throw new Refusal('OUT_OF_RANGE', { field, min, max, value });
}
