import { Field } from 'type-graphql';
import { Game } from './game';
import { Output } from './output';

@Output('FinishedGame', 'One result of the feed.')
export class FinishedGame {
  @Field(() => String, {
    description: 'Store it, and pass it as `after` to `gameFinished` or `finishedGames` to go on from here.',
  })
  cursor!: string;

  @Field(() => Game, { description: 'The game that finished.' })
  game!: Game;
}
