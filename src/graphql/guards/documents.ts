import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  parse,
  validate,
  type ValidationRule,
} from 'graphql';
import type { CompiledQuery } from 'graphql-jit';
import { Refusal } from '@/lib/refusal';
import { costOf } from './cost';

const LIMITS = { tokens: 1500, depth: 10, aliases: 30, repeats: 100, cost: 50_000 };

export interface CheckedDocument {
  document: DocumentNode;
  cost: number;
  /** Where it breaks the specification's rules. It may run only if there are none. */
  errors: GraphQLError[];
  /** Set when it is first subscribed to. Null if it cannot be compiled. */
  compiled?: CompiledQuery | null;
}

/** Checking that same-named fields can merge takes quadratic time, so their number needs a limit of its own. */
const maxRepeatsRule: ValidationRule = () => {
  const counts = new Map<string, number>();
  return {
    Field({ alias, name }) {
      const { value } = alias ?? name;
      const count = (counts.get(value) ?? 0) + 1;
      counts.set(value, count);
      if (count > LIMITS.repeats) throw new Refusal('FIELD_REPEATED', { name: value, max: LIMITS.repeats });
    },
  };
};

/** graphql-js crashes on a subscription whose only field is skipped. */
const noSkippedSubscriptionRule: ValidationRule = (context) => ({
  Directive({ name }) {
    if (context.getParentType() === context.getSchema().getSubscriptionType())
      throw new Refusal('DIRECTIVE_ON_SUBSCRIPTION', { name: name.value });
  },
});

const refuse = (reason: 'DOCUMENT_TOO_DEEP' | 'TOO_MANY_ALIASES', max: number) => (): never => {
  throw new Refusal(reason, { max });
};

const LIMIT_RULES = [
  maxDepthRule({
    n: LIMITS.depth,
    flattenFragments: true,
    onReject: [refuse('DOCUMENT_TOO_DEEP', LIMITS.depth)],
  }),
  maxAliasesRule({
    n: LIMITS.aliases,
    allowList: [],
    onReject: [refuse('TOO_MANY_ALIASES', LIMITS.aliases)],
  }),
  maxRepeatsRule,
  noSkippedSubscriptionRule,
];

/** Parses a document and holds it to the limits. */
export function measureDocument(schema: GraphQLSchema, source: string): Omit<CheckedDocument, 'errors'> {
  const document = parseWithinLimit(source);
  validate(schema, document, LIMIT_RULES);
  const cost = costOf(schema, document);
  if (cost > LIMITS.cost) throw new Refusal('DOCUMENT_TOO_COSTLY', { cost, max: LIMITS.cost });
  return { document, cost };
}

/** The limits come first, as they bound the time that validation takes. */
export function checkDocument(schema: GraphQLSchema, source: string): CheckedDocument {
  const { document, cost } = measureDocument(schema, source);
  const errors = validate(schema, document).map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED'));
  return { document, cost, errors };
}

function parseWithinLimit(source: string): DocumentNode {
  try {
    return parse(source, { maxTokens: LIMITS.tokens });
  } catch (error) {
    if ((error as Error).message.includes(`${LIMITS.tokens} tokens`))
      throw new Refusal('DOCUMENT_TOO_LONG', { max: LIMITS.tokens });
    throw withCode(error as GraphQLError, 'GRAPHQL_PARSE_FAILED');
  }
}

function withCode({ message, source, positions }: GraphQLError, code: string): GraphQLError {
  return new GraphQLError(message, { source, positions, extensions: { code } });
}
