import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import {
  type DocumentNode,
  type GraphQLError,
  type GraphQLSchema,
  parse,
  validate,
  type ValidationRule,
} from 'graphql';
import { requestError } from '../errors';
import { costOf } from './cost';

const DOCUMENT_LIMITS = { tokens: 1500, depth: 10, aliases: 30, repeats: 100, cost: 50_000 };

export interface MeasuredDocument {
  document: DocumentNode;
  cost: number;
}

/** Checking that same-named fields can merge takes quadratic time, so their number needs a limit of its own. */
const maxRepeatsRule: ValidationRule = () => {
  const counts = new Map<string, number>();
  return {
    Field({ alias, name }) {
      const { value } = alias ?? name;
      const count = (counts.get(value) ?? 0) + 1;
      counts.set(value, count);
      if (count > DOCUMENT_LIMITS.repeats)
        throw new Error(`"${value}" appears more than ${DOCUMENT_LIMITS.repeats} times, which is the limit.`);
    },
  };
};

/** graphql-js crashes on a subscription whose only field is skipped. */
const noSkippedSubscriptionRule: ValidationRule = (context) => ({
  Directive({ name }) {
    if (context.getParentType() === context.getSchema().getSubscriptionType()) {
      throw new Error(`@${name.value} cannot be used at the top of a subscription.`);
    }
  },
});

const LIMIT_RULES = [
  maxDepthRule({ n: DOCUMENT_LIMITS.depth, flattenFragments: true }),
  maxAliasesRule({ n: DOCUMENT_LIMITS.aliases, allowList: [] }),
  maxRepeatsRule,
  noSkippedSubscriptionRule,
];

/** Parses a document and holds it to the limits. The specification's own rules come later, as they cost more. */
export function measureDocument(schema: GraphQLSchema, source: string): MeasuredDocument {
  let document: DocumentNode;
  try {
    document = parse(source, { maxTokens: DOCUMENT_LIMITS.tokens });
  } catch (error) {
    const { message, locations } = error as GraphQLError;
    throw Object.assign(requestError('GRAPHQL_PARSE_FAILED', message), { locations });
  }
  try {
    validate(schema, document, LIMIT_RULES);
  } catch (error) {
    throw requestError('GRAPHQL_VALIDATION_FAILED', (error as Error).message.replace('Syntax Error: ', ''));
  }
  const cost = costOf(schema, document);
  if (cost > DOCUMENT_LIMITS.cost) {
    const message = `This operation costs ${cost} and the limit is ${DOCUMENT_LIMITS.cost}. Ask for smaller pages or fewer fields.`;
    throw requestError('GRAPHQL_VALIDATION_FAILED', message);
  }
  return { document, cost };
}
