import {
  createSourceEventStream,
  type DocumentNode,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  visit,
} from 'graphql';
import { mapAsyncIterator } from 'graphql/execution/mapAsyncIterator.js';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { CheckedDocument } from './guards/documents';

export interface AdmittedOperation extends ExecutionArgs {
  checked: CheckedDocument;
}

/** Enough for every field of a game. Compiling a larger document would hold up other games. */
const MAX_COMPILED_COST = 1000;

/**
 * Like graphql-js's `subscribe`, which still checks the variables and opens the feed. But the same selection
 * runs for every watcher of every move, so it is compiled.
 */
export async function subscribe(
  args: AdmittedOperation,
): Promise<AsyncGenerator<ExecutionResult, void, void> | ExecutionResult> {
  const { checked, contextValue, variableValues } = args;
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  if (checked.compiled === undefined) checked.compiled = compile(args);
  const { compiled } = checked;
  // Unlike a generator or a Repeater, this closes the feed even before its first item has been asked for.
  return mapAsyncIterator(
    source,
    (item) => compiled?.query(item, contextValue, variableValues) ?? execute({ ...args, rootValue: item }),
  );
}

/** graphql-jit gets some uses of `@skip`, `@include` and a variable's default wrong. */
function compilesFaithfully(document: DocumentNode): boolean {
  let faithful = true;
  visit(document, {
    Directive: () => void (faithful = false),
    VariableDefinition: ({ defaultValue }) => void (faithful &&= !defaultValue),
  });
  return faithful;
}

/** Null where graphql-js is to run the document, as it does one with several operations. */
function compile({ schema, document, checked }: AdmittedOperation): CompiledQuery | null {
  if (!compilesFaithfully(document) || checked.cost > MAX_COMPILED_COST) return null;
  const query = compileQuery(schema, document);
  return isCompiledQuery(query) ? query : null;
}
