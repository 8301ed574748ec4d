import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Club } from './club';

/** A club whose league takes no more bots or versions. */
@Entity('bot_league_closures')
export class BotLeagueClosure {
  @PrimaryColumn('text') @ForeignKey(() => Club, { onDelete: 'CASCADE' }) clubId!: string;
}
