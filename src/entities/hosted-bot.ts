export { HostedBot } from './bots';
