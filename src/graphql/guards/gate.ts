import type { GraphQLSchema } from 'graphql';
import type { Rates } from '@/services/rates';
import type { Caller } from '@/services/users/caller';
import { documentCache } from './document-cache';
import { type MeasuredDocument, measureDocument } from './documents';

/** One point pays for this much cost, which covers any move; each further `COST_PER_POINT` takes another. */
const INCLUDED_COST = 200;
const COST_PER_POINT = 20;
/** Reading a document for the first time takes a point for this many characters. */
const CHARACTERS_PER_POINT = 40;

/** Every operation passes here first, whatever its transport. */
export class Gate {
  private readonly documents = documentCache<MeasuredDocument>(({ document }) => document);

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly rates: Rates,
  ) {}

  async admit(caller: Caller, source: string): Promise<MeasuredDocument> {
    const measured = this.documents.get(source) ?? (await this.measure(caller, source));
    await this.spend(caller, 1 + Math.floor(Math.max(0, measured.cost - INCLUDED_COST) / COST_PER_POINT));
    return measured;
  }

  /** Reads a document without paying for running it. */
  async measure(caller: Caller, source: string): Promise<MeasuredDocument> {
    const known = this.documents.get(source);
    if (known) return known;
    await this.spend(caller, 1 + Math.floor(source.length / CHARACTERS_PER_POINT));
    const measured = measureDocument(this.schema, source);
    this.documents.set(source, measured);
    return measured;
  }

  private spend({ identity, ip }: Caller, points: number): Promise<unknown> | undefined {
    const forIp = (): Promise<unknown> | undefined => this.rates.spend('ipOperations', ip, points);
    // The user first, so that one who is over their limit cannot use up their neighbours' share.
    return (identity && this.rates.spend('userOperations', identity.userId, points))?.then(forIp) ?? forIp();
  }
}
