export { HouseLadder } from '../../lobby/quick-start';
