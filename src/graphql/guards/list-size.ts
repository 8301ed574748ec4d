import type { GraphQLField } from 'graphql';
import { Extensions } from 'type-graphql';

/** The most that a list can hold. What is selected inside it costs that many times over, or `last` times if that is less. */
export function ListSize(size: number): MethodDecorator & PropertyDecorator {
  return Extensions({ listSize: size });
}

export function listSizeOf({ extensions }: GraphQLField<unknown, unknown>): number | undefined {
  return extensions.listSize as number | undefined;
}
