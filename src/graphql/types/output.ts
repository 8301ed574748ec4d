import { ObjectType } from 'type-graphql';

/** An object type whose plain fields are read straight from the view, with no wrapper round them. */
export function Output(name: string, description: string): ClassDecorator {
  return ObjectType(name, { description, simpleResolvers: true });
}
