export { Tournament } from './tournaments';
