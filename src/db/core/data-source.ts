import 'reflect-metadata';
import { snakeCase } from 'es-toolkit';
import pg from 'pg';
import { DataSource, DefaultNamingStrategy } from 'typeorm';
import { Account } from '@/entities/account';
import { BotLeagueClosure } from '@/entities/bot-league-closure';
import { BotMatch } from '@/entities/bot-match';
import { BotSeat } from '@/entities/bot-seat';
import { Chat } from '@/entities/chat';
import { ChatPost } from '@/entities/chat-post';
import { Club } from '@/entities/club';
import { ClubResult } from '@/entities/club-result';
import { Credential } from '@/entities/credential';
import { DeviceCode } from '@/entities/device-code';
import { Entrant } from '@/entities/entrant';
import { FeedEntry } from '@/entities/feed-entry';
import { Game } from '@/entities/game';
import { HostedBot } from '@/entities/hosted-bot';
import { Link } from '@/entities/link';
import { Match } from '@/entities/match';
import { Member } from '@/entities/member';
import { OperatorAction } from '@/entities/operator-action';
import { OutboxEntry } from '@/entities/outbox-entry';
import { PeriodRecord } from '@/entities/period-record';
import { Policy } from '@/entities/policy';
import { RankCount } from '@/entities/rank-count';
import { RemovedMember } from '@/entities/removed-member';
import { RetiredName } from '@/entities/retired-name';
import { Rivalry } from '@/entities/rivalry';
import { Tournament } from '@/entities/tournament';
import { UnseenEnding } from '@/entities/unseen-ending';
import { User } from '@/entities/user';
import { MIGRATIONS } from './migrations';

class SnakeCaseColumns extends DefaultNamingStrategy {
  override columnName(propertyName: string): string {
    return snakeCase(propertyName);
  }
}

/** The embedded database and PostgreSQL differ only in how the pool connects. */
export function openDataSource(pool: pg.PoolConfig): Promise<DataSource> {
  return new DataSource({
    type: 'postgres',
    driver: pg,
    extra: { ...pool, pipeline: true },
    entities: [
      User,
      Account,
      Credential,
      Link,
      OutboxEntry,
      Game,
      UnseenEnding,
      RankCount,
      Rivalry,
      PeriodRecord,
      FeedEntry,
      Tournament,
      Entrant,
      Match,
      Club,
      Member,
      RemovedMember,
      ClubResult,
      Chat,
      ChatPost,
      DeviceCode,
      HostedBot,
      BotMatch,
      BotSeat,
      BotLeagueClosure,
      RetiredName,
      Policy,
      OperatorAction,
    ],
    migrations: MIGRATIONS,
    namingStrategy: new SnakeCaseColumns(),
    installExtensions: false,
    // An idle connection that breaks is simply replaced; the next query reports a real outage.
    poolErrorHandler: () => undefined,
  }).initialize();
}
