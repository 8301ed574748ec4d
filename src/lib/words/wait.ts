import type { Translate } from './catalogue';

/** Such as "in 10 minutes". It is rounded up, so that waiting so long is enough. */
export function waitInWords(t: Translate, seconds: number): string {
  return seconds < 60
    ? t('reasons.inSeconds', { count: seconds })
    : t('reasons.inMinutes', { count: Math.ceil(seconds / 60) });
}
