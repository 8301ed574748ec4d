export { BotMatch } from './bots';
