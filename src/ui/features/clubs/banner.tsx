import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Name } from '@/ui/shared/players/name';
import { Backdrop } from '@/ui/shared/ring/backdrop';
import { Hand } from '@/ui/shared/ring/hand';

const LONG_NAME = 20;
const HAND = 'absolute top-1/2 -z-1 w-24 -translate-y-1/2 sm:w-40 lg:w-52';

/** A club's name as the page's heading, between two hands. `children` are a line under it. */
export function Banner({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="relative isolate flex min-h-28 flex-col items-center justify-center gap-1 overflow-clip rounded-3xl border-4 border-ink px-16 py-3 text-center text-ink shadow-poster sm:min-h-44 sm:px-36 lg:px-52">
      <Backdrop />
      <Hand arm weapon="SCISSORS" seat={0} className={clsx(HAND, '-left-7 -rotate-20 sm:-left-4')} />
      <Hand arm weapon="PAPER" seat={1} className={clsx(HAND, '-right-7 rotate-20 sm:-right-4')} />
      <h1
        className={clsx(
          'max-w-full -rotate-2 rounded-2xl bg-ink px-3 py-1.5 font-extrabold text-balance wrap-anywhere text-cream sm:px-6 sm:py-2',
          name.length > LONG_NAME ? 'text-lg/tight lg:text-4xl' : 'text-2xl/tight sm:text-4xl lg:text-6xl',
        )}
      >
        <Name>{name}</Name>
      </h1>
      <p className="rotate-1 rounded-full border-3 border-ink bg-cream px-3 text-sm font-bold sm:text-lg">
        {children}
      </p>
    </div>
  );
}
