import { ArgsType, type ClassType, Int } from 'type-graphql';
import { Field, OptionalField, Output } from './declare';

@ArgsType()
export class PageArgs {
  @Field(Int, 'The size of the page, from 1 to 100.', { defaultValue: 50 })
  first!: number;

  @OptionalField(String, 'The `endCursor` of the page before.')
  after?: string | null;

  @OptionalField(Int, 'In place of `first`, for a page that ends at `before` or else at the end of the list.')
  last?: number | null;

  @OptionalField(String, 'The `startCursor` of the page after, to go backwards.')
  before?: string | null;
}

@Output('PageInfo', 'How to get the next page, and the one before.')
class PageInfo {
  @Field(Boolean, 'Whether there is more. True for any page asked for with `before`.')
  hasNextPage!: boolean;

  @Field(Boolean, 'Whether there is more before. True for any page asked for with `after`.')
  hasPreviousPage!: boolean;

  @OptionalField(String, 'Pass as `before` for the page before. Null on an empty page.')
  startCursor!: string | null;

  @OptionalField(String, 'Pass as `after` for the next page. Null on an empty page.')
  endCursor!: string | null;
}

export function connectionOf(node: ClassType, name: string, description: string): ClassType {
  @Output(name, description)
  class Connection {
    @Field([node], 'This page.')
    nodes!: unknown[];

    @Field(PageInfo, 'How to get the next page, and the one before.')
    pageInfo!: PageInfo;
  }
  return Connection;
}
