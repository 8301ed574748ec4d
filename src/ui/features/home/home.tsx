import type { ReactNode } from 'react';
import { useT } from '#words';
import { Hero } from './hero';
import { Way } from './way';

interface HomeProps {
  /** Goes under the ways to play: the place for a quick match. */
  online?: ReactNode;
  /** Blocks below that. */
  children?: ReactNode;
}

export function Home({ online, children }: HomeProps): ReactNode {
  const t = useT();
  return (
    <div className="flex flex-col gap-8">
      <Hero />
      <div className="grid gap-6 md:grid-cols-2 xl:grid-cols-4">
        <Way href="/hotseat" title={t('Play a friend')} weapon="ROCK" tone="red">
          {t('Two players, one keyboard or one screen.')}
        </Way>
        <Way href="/cpu" title={t('Play the CPU')} weapon="PAPER" tone="gold">
          {t('Pure chance, or a mind reader.')}
        </Way>
        <Way href="/lobby" title={t('Play online')} weapon="SCISSORS" tone="blue">
          {t('A stranger or a friend. All you need is a name.')}
        </Way>
        <Way href="/tournaments" title={t('Tournament')} weapon="ROCK" tone="green">
          {t('A room full of phones, and one champion.')}
        </Way>
      </div>
      {online}
      {children}
    </div>
  );
}
