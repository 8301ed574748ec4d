import type { ReactNode } from 'react';
import { Drawing } from '@/ui/shared/kit/drawing';

/** A wrestler's mask. Decoration only. */
export function MysteryFace({ className }: { className?: string }): ReactNode {
  return (
    <Drawing className={className}>
      <path d="M50 4C78 4 90 24 90 50C90 78 72 96 50 96C28 96 10 78 10 50C10 24 22 4 50 4Z" fill="#6b46d9" />
      <path
        d="M16 40Q36 44 46 58Q36 70 24 64Q16 56 16 40ZM84 40Q64 44 54 58Q64 70 76 64Q84 56 84 40Z"
        className="fill-cream"
        strokeWidth={3}
      />
      <path d="M34 56v1M66 56v1" strokeWidth={8} />
      <path d="M36 77Q52 80 66 73Q62 88 50 87Q40 86 36 77Z" className="fill-cream" strokeWidth={3} />
      <path d="M42 21C42 11 59 11 59 21C59 28 50 27 50 34M50 43v.5" className="stroke-gold" strokeWidth={6} />
    </Drawing>
  );
}
