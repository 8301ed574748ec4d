import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ACCOUNTS } from './accounts';
import { BOTS } from './bots';
import { CLUBS } from './clubs';
import { linkFormerNames } from './former-names';
import { GAMES } from './games';
import { TOURNAMENTS } from './tournaments';
import { USERS } from './users';

export class FormatThree1798761600000 implements MigrationInterface {
  readonly name = 'FormatThree1798761600000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query([USERS, GAMES, TOURNAMENTS, ACCOUNTS, CLUBS, BOTS].join(''));
    await linkFormerNames(runner);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations run forwards only. Restore a backup to go back.'));
  }
}
