import type { GraphQLField } from 'graphql';
import { Extensions } from 'type-graphql';

/** What is selected inside this list costs `size` times over. Raising a released size could refuse a released program. */
export function ListSize(size: number): MethodDecorator & PropertyDecorator {
  return Extensions({ listSize: size });
}

export function listSizeOf({ extensions }: GraphQLField<unknown, unknown>): number | undefined {
  return extensions.listSize as number | undefined;
}
