import { field, type Format } from '@/lib/local/format';
import { stored } from '@/ui/shared/kit/stored';

export interface Draft {
  /** Null until the author has written or picked something. */
  source: string | null;
  /** It holds work that is nowhere else, so it is not replaced without asking. */
  edited: boolean;
  /** The bot that it was last published as or taken from, if that is the author's own. */
  name: string;
}

export const DRAFT_FORMAT: Format<Draft> = {
  key: 'roshambo.draft',
  read(value) {
    const [source, name] = [field(value, 'source'), field(value, 'name')];
    return {
      source: typeof source === 'string' ? source : null,
      edited: field(value, 'edited') === true,
      name: typeof name === 'string' ? name : '',
    };
  },
};

export const storedDraft = stored(DRAFT_FORMAT);

export function changeDraft(change: Partial<Draft>): void {
  storedDraft.set({ ...storedDraft.get(), ...change });
}
