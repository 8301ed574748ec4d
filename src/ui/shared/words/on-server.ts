// What `#words` means in a server component.
import { use } from 'react';
import { loadT } from './load';
import type { Translate } from './translate';

export type { Translate };

export function useT(): Translate {
  return use(loadT());
}
