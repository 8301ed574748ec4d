import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Game } from './game';
import { HostedBot } from './hosted-bot';

/** What a bot began a game with. With the game's rounds, it rebuilds the bot's variables on any node. */
@Entity('bot_seats')
export class BotSeat {
  @PrimaryColumn('text') @ForeignKey(() => Game) gameId!: string;
  @PrimaryColumn('int') @ForeignKey(() => HostedBot, { onDelete: 'CASCADE' }) botId!: number;
  @Column('int') version!: number;
  @Column('text') source!: string;
  /** Secret, or the throws of an open source could be foretold. */
  @Column('text') seed!: string;
}
