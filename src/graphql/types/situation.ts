import { GraphQLJSONObject } from 'graphql-scalars';
import { Field } from 'type-graphql';
import { Output } from './output';

@Output('Situation', 'What a sentence says, for a client that words it by itself.')
export class Situation {
  @Field(() => String, {
    description: 'Such as `LEADING`. The manual lists them, and later releases add more.',
  })
  reason!: string;

  @Field(() => GraphQLJSONObject, { description: 'The names and numbers that go with the reason.' })
  values!: object;
}
