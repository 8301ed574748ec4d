'use client';

import { useEffect } from 'react';
import { sweepStoredSecrets } from './storage';

/** Goes on every page, as a token should not wait for the next visit to the explorer. */
export function StoredSecretsSweep(): null {
  useEffect(sweepStoredSecrets, []);
  return null;
}
