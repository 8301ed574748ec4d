export { Match } from './tournaments';
