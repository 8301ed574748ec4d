// The API's messages, which are always English.
import { mapValues } from 'es-toolkit';
import { createTranslator } from 'next-intl';
import * as catalogue from '../../../messages/en';
import api from '../../../messages/en/api.json';
import { isolate, isolateAll } from '../isolate';
import type { Reason, ValuesOf } from '../reasons';
import type { Situation } from '../reasons/situations';
import type { Refusal } from '../refusal';
import type { Catalogue, MessageKey } from './catalogue';
import { waitInWords } from './wait';

/** `api.json` has the wordings that are meant for programs, and is not translated. */
const reasons = { ...catalogue.reasons, ...api.reasons } satisfies Record<Reason, string>;

export const english = createTranslator<Catalogue>({ locale: 'en', messages: { ...catalogue, reasons } });

export function refusalInEnglish({ reason, values }: Refusal): string {
  if (reason !== 'OVER_RATE') return english(`reasons.${reason}` as MessageKey, isolateAll(values));
  const { limit, points, seconds, retryAfterSeconds } = values as ValuesOf<'OVER_RATE'>;
  const wait = waitInWords(english, retryAfterSeconds);
  return english('reasons.OVER_RATE', { points, subject: api.rateSubjects[limit], seconds, wait });
}

export function situationInEnglish({ reason, values }: Situation): string {
  // Every string is a name, which the message holds as a tag so that pages can put an element there.
  const filled = mapValues(values as Record<string, string | number>, (value) =>
    typeof value === 'string' ? () => isolate(value) : value,
  );
  return english.markup(`situations.${reason}`, filled);
}
