'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useSyncExternalStore } from 'react';
import { Notice } from '../kit/notice';
import type { ApiError } from './api-error';

type Reason = ApiError['reason'];

const LIMITS: Reason[] = ['SUBSCRIPTIONS_TOO_COSTLY', 'TOO_MANY_OPERATIONS', 'OVER_RATE'];
const reasons = new Map<object, Reason>();
const changes = new EventTarget();

/** The subscriptions that are waiting to try again. This file is in every page, so it does without Apollo and rxjs. */
export const refusedSubscriptions = {
  set(subscription: object, reason: Reason): void {
    reasons.set(subscription, reason);
    changes.dispatchEvent(new Event('change'));
  },
  delete(subscription: object): void {
    if (reasons.delete(subscription)) changes.dispatchEvent(new Event('change'));
  },
};

function subscribe(onChange: () => void): () => void {
  changes.addEventListener('change', onChange);
  return () => changes.removeEventListener('change', onChange);
}

function currentCause(): 'limit' | 'fault' | null {
  if (reasons.size === 0) return null;
  return [...reasons.values()].some((reason) => LIMITS.includes(reason)) ? 'limit' : 'fault';
}

/** Says, on any page, that the server has refused one of its subscriptions. */
export function RefusedNotice(): ReactNode {
  const t = useTranslations();
  const cause = useSyncExternalStore(subscribe, currentCause, () => null);
  if (!cause) return null;
  return (
    <Notice
      kind="error"
      className="pointer-events-none fixed inset-x-3 bottom-2 z-30 mx-auto w-fit shadow-poster"
    >
      {cause === 'limit' ? t('frame.tooManyPages') : t('frame.liveUpdatesRefused')}
    </Notice>
  );
}
