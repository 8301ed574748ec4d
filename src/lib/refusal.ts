import { type Reason, REASONS, type ValuesOf } from './reasons';
import { type RefusalCode, type RefusalEntry, word } from './reasons/entry';

type Grounds = {
  [R in Reason]: keyof ValuesOf<R> extends never ? [reason: R] : [reason: R, values: ValuesOf<R>];
}[Reason];

/** An expected "no". All of it but its cause is safe to show to the caller. */
export class Refusal extends Error {
  readonly reason: Reason;
  readonly code: RefusalCode;
  readonly values: Readonly<Record<string, unknown>>;
  /** The names that the argument at fault may have. */
  readonly fields: readonly string[];

  constructor(...[reason, values]: Grounds) {
    const { code, fields = [], say }: RefusalEntry = REASONS[reason];
    super(word(say, values ?? {}));
    this.reason = reason;
    this.code = code;
    this.values = { ...values };
    this.fields = fields;
  }
}
