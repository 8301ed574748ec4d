import { ArgsType, type ClassType, Field, Int } from 'type-graphql';
import { Output } from './declare';

@ArgsType()
export class PageArgs {
  @Field(() => Int, { defaultValue: 50, description: 'The size of the page, from 1 to 100.' })
  first!: number;

  @Field(() => String, { nullable: true, description: 'The `endCursor` of the page before.' })
  after?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: 'In place of `first`, for a page that ends at `before` or else at the end of the list.',
  })
  last?: number | null;

  @Field(() => String, {
    nullable: true,
    description: 'The `startCursor` of the page after, to go backwards.',
  })
  before?: string | null;
}

@Output('PageInfo', 'How to get the next page, and the one before.')
class PageInfo {
  @Field(() => Boolean, { description: 'Whether there is more. True for any page asked for with `before`.' })
  hasNextPage!: boolean;

  @Field(() => Boolean, {
    description: 'Whether there is more before. True for any page asked for with `after`.',
  })
  hasPreviousPage!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'Pass as `before` for the page before. Null on an empty page.',
  })
  startCursor!: string | null;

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

    @Field(() => PageInfo, { description: 'How to get the next page, and the one before.' })
    pageInfo!: PageInfo;
  }
  return Connection;
}
