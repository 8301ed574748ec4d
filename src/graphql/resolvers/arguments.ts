import { Arg, ID } from 'type-graphql';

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
