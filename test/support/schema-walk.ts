// Operations made from the schema itself, so that new fields are tested without anyone listing them.
import { getNamedType, isLeafType } from 'graphql';
import { createSchema } from '@/graphql/schema';

const schema = createSchema();

export const rootFields = (kind) => Object.values(schema.getRootType(kind).getFields());

/** One selection for each path from a type to a leaf. */
export function pathsThrough(type, above = []) {
  const named = getNamedType(type);
  if (isLeafType(named)) return [''];
  if (above.includes(named)) return [];
  return Object.values(named.getFields()).flatMap((field) =>
    pathsThrough(field.type, [...above, named]).map((inner) =>
      inner ? `${field.name} { ${inner} }` : field.name,
    ),
  );
}

/** A root field as an operation that takes each of its arguments as a variable. */
export function withVariables(kind, { name, args }, selection) {
  const declared = args.map(
    (arg) =>
      `$${arg.name}: ${arg.defaultValue === undefined ? arg.type : String(arg.type).replace(/!$/, '')}`,
  );
  const list = (items) => (items.length > 0 ? `(${items.join(', ')})` : '');
  return `${kind} ${list(declared)} { ${name}${list(args.map((arg) => `${arg.name}: $${arg.name}`))} ${selection && `{ ${selection} }`} }`;
}
