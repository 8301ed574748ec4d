import { hash } from 'node:crypto';
import type { DocumentNode, GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Rates } from '@/services/rates';
import type { Caller } from '@/services/users/caller';
import { type CheckedDocument, checkDocument } from './documents';

/** One point pays for this much cost, which covers any move; each further `COST_PER_POINT` takes another. */
const INCLUDED_COST = 200;
const COST_PER_POINT = 20;
/** Reading a document for the first time takes a point for this many characters. */
const CHARACTERS_PER_POINT = 40;
/** Parsed, a document takes about a hundred times the memory of its text, so this is some 20 MB. */
const MAX_CACHED_CHARACTERS = 200_000;

/** Every operation passes here first, whatever its transport. */
export class Gate {
  /** The node's one cache of valid documents, by the SHA-256 of their text, which is how Apollo Server asks. */
  private readonly documents = new LRUCache<string, CheckedDocument>({
    max: 1000,
    maxSize: MAX_CACHED_CHARACTERS,
  });

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly rates: Rates,
  ) {}

  /** Charges the caller for running a document, and throws unless it may run. */
  async admit(caller: Caller, source: string): Promise<CheckedDocument> {
    const checked = await this.read(caller, source);
    await this.spend(caller, 1 + Math.floor(Math.max(0, checked.cost - INCLUDED_COST) / COST_PER_POINT));
    if (checked.errors.length > 0) throw new AggregateError(checked.errors);
    return checked;
  }

  /** Charges the caller only if the document is new to this node. */
  async read(caller: Caller, source: string): Promise<CheckedDocument> {
    const key = hash('sha256', source);
    const known = this.documents.get(key);
    if (known) return known;
    await this.spend(caller, 1 + Math.floor(source.length / CHARACTERS_PER_POINT));
    const checked = checkDocument(this.schema, source);
    if (checked.errors.length === 0) this.documents.set(key, checked, { size: source.length });
    return checked;
  }

  cachedDocument(sha256: string): DocumentNode | undefined {
    return this.documents.get(sha256)?.document;
  }

  private spend({ identity, ip }: Caller, points: number): Promise<unknown> | undefined {
    const forIp = (): Promise<unknown> | undefined => this.rates.spend('ipOperations', ip, points);
    // The user first, so that one who is over their limit cannot use up their neighbours' share.
    return (identity && this.rates.spend('userOperations', identity.userId, points))?.then(forIp) ?? forIp();
  }
}
