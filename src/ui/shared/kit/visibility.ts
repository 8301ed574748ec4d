import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';

export function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

export function usePageVisible(): boolean {
  return useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => true,
  );
}

export function useVisibilityChange(listener: () => void): void {
  const onChange = useEffectEvent(listener);
  useEffect(() => onVisibilityChange(() => onChange()), []);
}
