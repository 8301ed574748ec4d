import { clamp, sumBy } from 'es-toolkit';
import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  getNamedType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isObjectType,
  Kind,
  SchemaMetaFieldDef,
  type SelectionNode,
  type SelectionSetNode,
  TypeMetaFieldDef,
} from 'graphql';
import { PAGE_SIZE } from '@/lib/limits';
import { listSizeOf, weightOf } from './list-size';

/** A field costs 1, unless it has a `Weight`. A query or subscription, which reads the database, costs this on top. */
const READ_COST = 400;
const INTROSPECTION_COST = 5000;

/**
 * An estimate of the work in a document's costliest operation. The document may still be invalid.
 * graphql-query-complexity needs each request's variables, whereas this is worked out once for a document.
 */
export function costOf(schema: GraphQLSchema, document: DocumentNode): number {
  const fragments = new Map<string, FragmentDefinitionNode>();
  const fragmentCosts = new Map<string, number>();
  for (const definition of document.definitions) {
    if (definition.kind === Kind.FRAGMENT_DEFINITION) fragments.set(definition.name.value, definition);
  }

  function ofSet(set: SelectionSetNode | undefined, parent: GraphQLNamedType | null | undefined): number {
    return sumBy(set?.selections ?? [], (selection) => ofSelection(selection, parent));
  }

  function ofSelection(selection: SelectionNode, parent: GraphQLNamedType | null | undefined): number {
    if (selection.kind === Kind.INLINE_FRAGMENT) return ofSet(selection.selectionSet, parent);
    return selection.kind === Kind.FIELD ? ofField(selection, parent) : ofFragment(selection.name.value);
  }

  function ofFragment(name: string): number {
    const fragment = fragments.get(name);
    if (fragment && !fragmentCosts.has(name)) {
      // Marked first, so that a cycle ends here.
      fragmentCosts.set(name, 0);
      fragmentCosts.set(
        name,
        ofSet(fragment.selectionSet, schema.getType(fragment.typeCondition.name.value)),
      );
    }
    return fragmentCosts.get(name) ?? 0;
  }

  function ofField(node: FieldNode, parent: GraphQLNamedType | null | undefined): number {
    const name = node.name.value;
    if (name === SchemaMetaFieldDef.name) return INTROSPECTION_COST + 20 * ofSet(node.selectionSet, null);
    if (name === TypeMetaFieldDef.name) return READ_COST + 20 * ofSet(node.selectionSet, null);
    const field = isObjectType(parent) ? parent.getFields()[name] : undefined;
    if (!field) return 1 + ofSet(node.selectionSet, null);
    const reads = parent === schema.getQueryType() || parent === schema.getSubscriptionType();
    return (
      weightOf(field) +
      (reads ? READ_COST : 0) +
      lengthOf(field, node) * ofSet(node.selectionSet, getNamedType(field.type))
    );
  }

  const operations = document.definitions.filter(
    (definition) => definition.kind === Kind.OPERATION_DEFINITION,
  );
  return Math.max(
    0,
    ...operations.map(({ selectionSet, operation }) => ofSet(selectionSet, schema.getRootType(operation))),
  );
}

/** The most items that a field can give. A variable counts as the largest, so one estimate serves every request. */
function lengthOf(field: GraphQLField<unknown, unknown>, node: FieldNode): number {
  const defaultPageSize = field.args.find(({ name }) => name === 'first')?.defaultValue as number | undefined;
  const most = listSizeOf(field) ?? (defaultPageSize ? PAGE_SIZE.max : 1);
  const [given] = ['last', 'first'].flatMap(
    (wanted) => node.arguments?.find(({ name }) => name.value === wanted)?.value ?? [],
  );
  if (!given) return defaultPageSize ?? most;
  return given.kind === Kind.INT ? clamp(Number(given.value), 1, most) : most;
}
