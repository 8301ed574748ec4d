import { Field, ID, Int, Root } from 'type-graphql';
import { LOBBY_LIST_LENGTH, LONG_MATCH_ROUNDS } from '@/lib/limits';
import { situationInEnglish } from '@/lib/words/english';
import type { History } from '@/services/games/game-lookup';
import { Output } from '../declare';
import { ListSize } from '../guards/list-size';
import { User } from '../users/user-types';
import { Game, Round, Situation } from './game-types';

@Output('GameHistory', 'The story of a game.')
export class GameHistory {
  @Field(() => Game, { description: 'The game itself.' })
  game!: Game;

  @Field(() => Situation, { description: 'Its result, or that it is not completed yet or was cancelled.' })
  situation!: Situation;

  @Field(() => String, { description: '`situation` in one English sentence.' })
  message(@Root() { situation }: History): string {
    return situationInEnglish(situation);
  }

  @Field(() => [Round], { nullable: true, description: 'Every round of a finished game; otherwise null.' })
  @ListSize(LONG_MATCH_ROUNDS.max)
  rounds!: Round[] | null;
}

@Output('OpponentMove', 'News that the opponent has made a choice. The choice stays secret.')
export class OpponentMove {
  @Field(() => ID, { description: 'In which game.' })
  gameId!: string;

  @Field(() => Int, { description: 'For which round.' })
  round!: number;

  @Field(() => User, { description: 'Who chose.' })
  opponent!: User;
}

@Output('Lobby', 'What is going on right now.')
export class Lobby {
  @Field(() => [Game], {
    description: 'Up to 50 listed games whose host is there and waiting, oldest first.',
  })
  @ListSize(LOBBY_LIST_LENGTH)
  openGames!: Game[];

  @Field(() => [Game], { description: 'Up to 50 live games in play, newest first.' })
  @ListSize(LOBBY_LIST_LENGTH)
  liveGames!: Game[];

  @Field(() => Int, { description: 'How many users have a WebSocket or an event stream open.' })
  playersOnline!: number;
}
