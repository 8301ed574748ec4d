import type { GraphQLField } from 'graphql';
import { Extensions } from 'type-graphql';

/** The most that a list can hold. What is selected inside it costs that many times over, or `last` times if that is less. */
export function ListSize(size: number): MethodDecorator & PropertyDecorator {
  return Extensions({ listSize: size });
}

export function listSizeOf({ extensions }: GraphQLField<unknown, unknown>): number | undefined {
  return extensions.listSize as number | undefined;
}

/** What a field costs in place of 1, where it is long or reads the database. */
export function Weight(weight: number): MethodDecorator & PropertyDecorator {
  return Extensions({ weight });
}

export function weightOf({ extensions }: GraphQLField<unknown, unknown>): number {
  return (extensions.weight as number | undefined) ?? 1;
}
