import type { ReactNode } from 'react';
import { Hero } from './hero';
import { Way } from './way';

interface HomeProps {
  /** Goes under the ways to play: the place for a quick match. */
  online?: ReactNode;
  /** Blocks below that. */
  children?: ReactNode;
}

export function Home({ online, children }: HomeProps): ReactNode {
  return (
    <div className="flex flex-col gap-8">
      <Hero />
      <div className="grid gap-6 md:grid-cols-3">
        <Way href="/hotseat" title="Play a friend" weapon="ROCK" tone="red">
          Two players, one keyboard or one screen.
        </Way>
        <Way href="/cpu" title="Play the CPU" weapon="PAPER" tone="gold">
          Pure chance, or a mind reader.
        </Way>
        <Way href="/lobby" title="Play online" weapon="SCISSORS" tone="blue">
          A stranger or a friend. All you need is a name.
        </Way>
      </div>
      {online}
      {children}
    </div>
  );
}
