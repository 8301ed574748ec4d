import { nameKey } from '../names';
import { HOUSE, type HousePlayer } from './roster';

export function housePlayerNamed(typed: string): HousePlayer | undefined {
  const key = nameKey(typed);
  return HOUSE.find(({ name }) => nameKey(name) === key);
}
