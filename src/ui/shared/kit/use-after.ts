import { useEffect, useState } from 'react';

/** Turns true once `condition` has held for so long. */
export function useAfter(ms: number, condition = true): boolean {
  const [passed, setPassed] = useState(false);
  if (passed && !condition) setPassed(false);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(() => setPassed(true), ms);
    return () => clearTimeout(timer);
  }, [ms, condition]);
  return passed && condition;
}
