export { Entrant } from './tournaments';
