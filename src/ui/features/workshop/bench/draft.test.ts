import { expect, test } from 'vitest';
import { decode } from '@/lib/local/format';
import { DRAFT_FORMAT } from './draft';

test.each([
  ['{"value":{"source":"x","edited":true,"name":"Ada"}}', { source: 'x', edited: true, name: 'Ada' }],
  ['{"value":{"source":"","name":7}}', { source: '', edited: false, name: '' }],
  ['{"value":', { source: null, edited: false, name: '' }],
])('a draft stored as %s opens', (text, draft) => {
  expect([DRAFT_FORMAT.key, decode(DRAFT_FORMAT, text)]).toEqual(['roshambo.draft', draft]);
});
