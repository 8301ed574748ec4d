export { BotSeat } from './bots';
