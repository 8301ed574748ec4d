/** English that is translated where it is shown. It is not a string, so it cannot be shown untranslated by mistake. */
export interface Message<Values = Record<never, never>> {
  /** In ICU's syntax. It is also the key in every catalogue. */
  readonly english: string;
  /** Only carries the type. */
  readonly values?: Values;
}

export function msg<Values = Record<never, never>>(english: string): Message<Values> {
  return { english };
}
