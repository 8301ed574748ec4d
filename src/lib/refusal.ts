import { type Reason, REASONS, type RefusalCode, type ValuesOf } from './reasons';

type Grounds = {
  [R in Reason]: keyof ValuesOf<R> extends never ? [reason: R] : [reason: R, values: ValuesOf<R>];
}[Reason];

/** An expected "no", which is safe to show to the caller. The API and the pages each put it into words. */
export class Refusal extends Error {
  readonly reason: Reason;
  readonly code: RefusalCode;
  readonly values: Readonly<Record<string, unknown>>;
  /** The names that the argument at fault may have. */
  readonly fields: readonly string[];

  constructor(...[reason, values]: Grounds) {
    super(reason);
    const { code, fields } = REASONS[reason];
    this.reason = reason;
    this.code = code;
    this.values = { ...values };
    this.fields = fields;
  }
}
