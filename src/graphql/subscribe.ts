import {
  createSourceEventStream,
  type DocumentNode,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { costOf } from './guards/cost';

type Result = ExecutionResult | Promise<ExecutionResult>;
type Item = IteratorYieldResult<ExecutionResult>;
type Subscribe = (args: ExecutionArgs) => Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult>;

/** Enough for every field of a game. Compiling a larger document would hold up other games. */
const MAX_COMPILED_COST = 1000;

/**
 * Like graphql-js's `subscribe`, which still checks the variables and opens the feed. But the same selection
 * runs for every watcher of every move, so it is compiled.
 */
export function createSubscribe(): Subscribe {
  const compiled = new WeakMap<DocumentNode, CompiledQuery | null>();

  function runnerFor(args: ExecutionArgs): (item: unknown) => Result {
    const { document, contextValue, variableValues } = args;
    if (!compiled.has(document)) compiled.set(document, compile(args));
    const query = compiled.get(document);
    return query
      ? (item) => query.query(item, contextValue, variableValues)
      : (item) => execute({ ...args, rootValue: item });
  }

  return async (args) => {
    const source = await createSourceEventStream(args);
    if (!(Symbol.asyncIterator in source)) return source;
    const feed = source[Symbol.asyncIterator]();
    const run = runnerFor(args);
    // Not a generator: that could not be closed while it waits for an item.
    const results: AsyncIterableIterator<ExecutionResult> = {
      next: () =>
        feed
          .next()
          .then<IteratorResult<ExecutionResult>>((item) => (item.done ? item : asItem(run(item.value)))),
      return: () => feed.return?.() as Promise<IteratorReturnResult<undefined>>,
      [Symbol.asyncIterator]: () => results,
    };
    return results;
  };
}

function asItem(result: Result): Item | Promise<Item> {
  return result instanceof Promise ? result.then(asItem) : { done: false, value: result };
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
function compile({ schema, document }: ExecutionArgs): CompiledQuery | null {
  if (!compilesFaithfully(document) || costOf(schema, document) > MAX_COMPILED_COST) return null;
  const query = compileQuery(schema, document);
  return isCompiledQuery(query) ? query : null;
}
