import { beatenBy, PROGRESS_FORMAT } from '@/lib/house/ladder';
import { stored, useStored } from '../kit/stored';
import { useViewer } from '../viewer/viewer-provider';

export const storedProgress = stored(PROGRESS_FORMAT);

/** The names of the house players whom the viewer has beaten, by their account and by this browser. */
export function useBeaten(onAccount: readonly string[]): string[] {
  const here = beatenBy(useStored(storedProgress), useViewer()?.user.id);
  return [...new Set([...onAccount, ...here])];
}
