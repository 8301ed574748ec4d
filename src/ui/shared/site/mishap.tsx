import type { ReactNode } from 'react';
import type { Weapon } from '@/lib/weapons';
import { Hand } from '../arena/hand';
import { Button, LinkButton } from '../kit/button';

interface MishapProps {
  title: string;
  weapon: Weapon;
  actions: ReactNode;
  children: ReactNode;
}

export function Mishap({ title, weapon, actions, children }: MishapProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-4 py-8 text-center">
      <div className="size-48 overflow-clip rounded-full border-4 border-ink bg-gold shadow-poster">
        <Hand arm weapon={weapon} seat={0} className="size-full -rotate-80" />
      </div>
      <h1 className="font-display text-4xl sm:text-6xl">{title}</h1>
      <p className="max-w-prose text-lg text-muted">{children}</p>
      <div className="flex flex-wrap justify-center gap-3">
        {actions}
        <LinkButton href="/">Home</LinkButton>
      </div>
    </div>
  );
}

export function NotFound(): ReactNode {
  return (
    <Mishap
      title="Page not found"
      weapon="PAPER"
      actions={
        <LinkButton href="/cpu" variant="primary">
          Play the CPU
        </LinkButton>
      }
    >
      We came up empty-handed. Check the address, or play a set instead.
    </Mishap>
  );
}

export function Crash({ retry }: { retry: () => void }): ReactNode {
  return (
    <Mishap
      title="Something went wrong"
      weapon="ROCK"
      actions={
        <Button variant="primary" onClick={() => retry()}>
          Try again
        </Button>
      }
    >
      This page could not be shown. Check your connection and try again.
    </Mishap>
  );
}
