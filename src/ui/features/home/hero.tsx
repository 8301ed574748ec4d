import type { ReactNode } from 'react';
import { useT } from '#words';
import { Backdrop } from '@/ui/shared/arena/backdrop';
import { Hand } from '@/ui/shared/arena/hand';

export function Hero(): ReactNode {
  const t = useT();
  return (
    <div className="@container relative isolate overflow-clip rounded-3xl border-4 border-ink shadow-poster dark:border-line">
      <Backdrop />
      <h1 className="relative z-1 -rotate-2 pt-[4cqw] text-center lettering text-[9.5cqw]/none @2xl:text-[8cqw]">
        {t('Rock. Paper. Scissors.')}
      </h1>
      <div className="flex justify-between pt-[3cqw] pb-[4cqw] @2xl:-mt-[2cqw] @2xl:px-[12cqw] @2xl:py-0">
        <Hand arm weapon="SCISSORS" seat={0} className="w-[48cqw] -rotate-8 @2xl:w-[36cqw]" />
        <Hand arm weapon="PAPER" seat={1} className="w-[48cqw] rotate-8 @2xl:w-[36cqw]" />
      </div>
    </div>
  );
}
