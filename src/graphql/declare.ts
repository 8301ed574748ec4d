// TypeGraphQL's decorators, with the description as a plain argument, as everything in the schema must have one.
import { mapValues } from 'es-toolkit';
import * as graphql from 'type-graphql';
import { ID } from 'type-graphql';
import type { Context } from './context';

/** A class, an enum or a scalar, or one of those in brackets for a list. */
type Type = object;
type Options = Pick<graphql.FieldOptions, 'defaultValue' | 'name' | 'nullable'>;
type Described<Decorator> = (type: Type, description: string, options?: Options) => Decorator;

function described<Decorator>(
  decorator: (type: () => Type, options: graphql.FieldOptions) => Decorator,
  always: Options = {},
): Described<Decorator> {
  return (type, description, options) => decorator(() => type, { description, ...always, ...options });
}

export const Field = described(graphql.Field);
export const OptionalField = described(graphql.Field, { nullable: true });
export const FieldResolver = described(graphql.FieldResolver);
export const OptionalFieldResolver = described(graphql.FieldResolver, { nullable: true });
export const Query = described(graphql.Query);
export const OptionalQuery = described(graphql.Query, { nullable: true });
export const Mutation = described(graphql.Mutation);

/** Declares a subscription that `open` serves. The decorated method only declares the arguments. */
export function FeedOf<Args = object>(
  type: Type,
  description: string,
  open: (context: Context, args: Args) => Promise<AsyncIterable<unknown>>,
): MethodDecorator {
  return graphql.Subscription(() => type, {
    description,
    subscribe: ({ context, args }) => open(context as Context, args as Args),
  });
}

/** An object type whose plain fields are read straight from the view, with no wrapper round them. */
export function Output(name: string, description: string): ClassDecorator {
  return graphql.ObjectType(name, { description, simpleResolvers: true });
}

export function enumOf<Value extends string>(
  name: string,
  description: string,
  meanings: Record<Value, string>,
): Type {
  const values: Record<string, string> = mapValues(meanings, (_, value) => value);
  const valuesConfig = mapValues(meanings, (description) => ({ description }));
  graphql.registerEnumType(values, { name, description, valuesConfig });
  return values;
}

export function Arg(name: string, type: Type, description: string, options?: Options): ParameterDecorator {
  return graphql.Arg(name, () => type, { description, ...options }) as ParameterDecorator;
}

export function OptionalArg(name: string, type: Type, description: string): ParameterDecorator {
  return Arg(name, type, description, { nullable: true });
}

export function Text(name: string, description: string): ParameterDecorator {
  return Arg(name, String, description);
}

export function OptionalText(name: string, description: string): ParameterDecorator {
  return OptionalArg(name, String, description);
}

export function Code(): ParameterDecorator {
  return Text('code', "A tournament's code, in any letter case, with any spaces or hyphens.");
}

// Arguments that many fields share.
export const Name = Text('name', "A user's name, in any letter case.");
export const GameId = Arg('gameId', ID, 'Which game.');
export const ClubId = Arg('club', ID, 'Which club. NOT_FOUND unless the caller is a member.');
export const HeldCode = OptionalText(
  'code',
  "The code of the game's tournament, which lets anyone see the game.",
);
