export { BotLeagueClosure } from './bots';
