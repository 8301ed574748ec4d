// Operations made from the schema itself, so that new fields are tested without anyone listing them.
import { attempt, chunk, groupBy } from 'es-toolkit';
import { getNamedType, isEnumType, isLeafType, isRequiredArgument } from 'graphql';
import { measureDocument } from '@/graphql/guards/documents';
import { createSchema } from '@/graphql/schema';

const schema = createSchema();

/** Paths such as "a { b }" and "a { c }" as one selection, "a { b c }". */
function merged(paths) {
  return Object.entries(groupBy(paths, (path) => path.split(' { ')[0]))
    .map(([head, same]) =>
      same[0] === head ? head : `${head} { ${merged(same.map((path) => path.slice(head.length + 3, -2)))} }`,
    )
    .join(' ');
}

/** The paths in as few selections as the limits on a document allow. */
export function affordable(paths, documentOf) {
  const document = documentOf(merged(paths));
  const [refusal] = attempt(() => measureDocument(schema, document));
  if (!refusal) return [document];
  if (paths.length === 1) return [];
  return chunk(paths, Math.ceil(paths.length / 2)).flatMap((half) => affordable(half, documentOf));
}

export const rootFields = (kind) => Object.values(schema.getRootType(kind).getFields());

/** One selection for each path from a type to a leaf. */
export function pathsThrough(type, above = []) {
  const named = getNamedType(type);
  if (isLeafType(named)) return [''];
  if (above.includes(named)) return [];
  // A tournament is walked in full where it is asked for by itself. Within a list it would pass the limit on cost.
  const leavesOnly = named.name === 'Tournament' && above.length > 0;
  return Object.values(named.getFields())
    .filter((field) => !leavesOnly || isLeafType(getNamedType(field.type)))
    .flatMap((field) => {
      const size = { first: '(first: 2)', last: '(last: 20)' };
      const head = field.name + (size[field.args.find(({ name }) => name in size)?.name] ?? '');
      return pathsThrough(field.type, [...above, named]).map((inner) =>
        inner ? `${head} { ${inner} }` : head,
      );
    });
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

/** One selection of every field down to `depth`, for an operation that cannot be repeated. */
export function fieldsOf(type, depth) {
  const named = getNamedType(type);
  if (isLeafType(named)) return '';
  return Object.values(named.getFields())
    .filter((field) => !field.args.some(isRequiredArgument))
    .map((field) => {
      if (isLeafType(getNamedType(field.type))) return field.name;
      return depth > 1 ? `${field.name} { __typename ${fieldsOf(field.type, depth - 1)} }` : '';
    })
    .join(' ');
}

const SAMPLES = { ID: '1', String: 'sample', Int: 1, Boolean: false };

/** A value of the right type for each argument that a field requires. */
export function samplesFor({ args }) {
  return Object.fromEntries(
    args.filter(isRequiredArgument).map(({ name, type }) => {
      const named = getNamedType(type);
      return [name, isEnumType(named) ? named.getValues()[0].name : SAMPLES[named.name]];
    }),
  );
}
