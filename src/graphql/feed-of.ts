import { identity } from 'es-toolkit';
import type { GraphQLSchema } from 'graphql';
import { type PubSub, Subscription } from 'type-graphql';
import type { Context } from './context';

function refuseTopic(topic: string): never {
  throw new Error(`There is no topic "${topic}": declare a subscription with FeedOf.`);
}

/** TypeGraphQL builds no subscription without a PubSub, though one that brings its own feed never uses it. */
export const NO_TOPICS: PubSub = { publish: refuseTopic, subscribe: refuseTopic };

/** A feed's items are the answers. TypeGraphQL's resolver would convert the arguments again for each one. */
export function passItemsOn(schema: GraphQLSchema): void {
  for (const field of Object.values(schema.getSubscriptionType()?.getFields() ?? {}))
    field.resolve = identity;
}

/** Declares a subscription that `open` serves. The decorated method only declares the arguments. */
export function FeedOf<Args = object>(
  type: object,
  description: string,
  open: (context: Context, args: Args) => Promise<AsyncIterable<unknown>>,
): MethodDecorator {
  return Subscription(() => type, {
    description,
    subscribe: ({ context, args }) => open(context as Context, args as Args),
  });
}
