import { ArgsType, type ClassType, Field, Int } from 'type-graphql';
import { Output } from './output';

@ArgsType()
export class PageArgs {
  @Field(() => Int, { defaultValue: 50, description: 'The size of the page, from 1 to 100.' })
  first!: number;

  @Field(() => String, { nullable: true, description: 'The `endCursor` of the page before.' })
  after?: string | null;
}

@Output('PageInfo', 'How to get the next page.')
class PageInfo {
  @Field(() => Boolean, { description: 'Whether there is more.' })
  hasNextPage!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'Pass as `after` for the next page. Null on an empty page.',
  })
  endCursor!: string | null;
}

export function connectionOf(node: ClassType, name: string, description: string): ClassType {
  @Output(name, description)
  class Connection {
    @Field(() => [node], { description: 'This page.' })
    nodes!: unknown[];

    @Field(() => PageInfo, { description: 'How to get the next page.' })
    pageInfo!: PageInfo;
  }
  return Connection;
}
