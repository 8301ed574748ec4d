import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addToGames } from './games';
import { addHouse } from './house';
import { addToMail } from './mail';
import { addModeration } from './moderation';
import { addToNodes } from './nodes';
import { addToRankings } from './rankings';
import { addResultsFeed } from './results-feed';
import { addTournaments } from './tournaments';
import { addToUsers } from './users';

const PARTS = [
  addToUsers,
  addToMail,
  addToGames,
  addHouse,
  addToRankings,
  addResultsFeed,
  addTournaments,
  addModeration,
  addToNodes,
];

export class FormatTwo1798329600000 implements MigrationInterface {
  readonly name = 'FormatTwo1798329600000';

  async up(runner: QueryRunner): Promise<void> {
    for (const part of PARTS) await part(runner);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations run forwards only. Restore a backup to go back.'));
  }
}
