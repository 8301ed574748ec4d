import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/shared/kit/button';
import { Mishap } from '@/ui/shared/site/mishap';

export function DeadLink(): ReactNode {
  return (
    <Mishap
      title="Game not found"
      weapon="PAPER"
      actions={
        <LinkButton href="/lobby" variant="primary">
          Find a game
        </LinkButton>
      }
    >
      This link leads to no game. Check that you have all of it, or ask your friend for a new one.
    </Mishap>
  );
}
