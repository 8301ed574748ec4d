import { mapValues } from 'es-toolkit';
import { Arg, ID, ObjectType, registerEnumType } from 'type-graphql';

/** An object type whose plain fields are read straight from the view, with no wrapper round them. */
export function Output(name: string, description: string): ClassDecorator {
  return ObjectType(name, { description, simpleResolvers: true });
}

export function GameId(name = 'gameId'): ParameterDecorator {
  return Arg(name, () => ID, { description: 'Which game.' }) as ParameterDecorator;
}

export function Name(name = 'name'): ParameterDecorator {
  return Text(name, "A user's name, in any letter case.");
}

export function Text(name: string, description: string): ParameterDecorator {
  return Arg(name, () => String, { description }) as ParameterDecorator;
}

export function OptionalText(name: string, description: string): ParameterDecorator {
  return Arg(name, () => String, { description, nullable: true }) as ParameterDecorator;
}

export function Code(): ParameterDecorator {
  return Text('code', "A tournament's code, in any letter case, with any spaces or hyphens.");
}

export function enumOf<Value extends string>(
  name: string,
  description: string,
  meanings: Record<Value, string>,
): object {
  const values: Record<string, string> = mapValues(meanings, (_, value) => value);
  registerEnumType(values, {
    name,
    description,
    valuesConfig: mapValues(meanings, (description) => ({ description })),
  });
  return values;
}

export function HeldCode(): ParameterDecorator {
  return OptionalText('code', "The code of the game's tournament, which lets anyone see the game.");
}

export function ClubId(): ParameterDecorator {
  return Arg('club', () => ID, {
    description: 'Which club. NOT_FOUND unless the caller is a member.',
  }) as ParameterDecorator;
}

export function OptionalClubId(description: string): ParameterDecorator {
  return Arg('club', () => ID, { description, nullable: true }) as ParameterDecorator;
}
