import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { moveOf } from '@/lib/cpu/moves';
import { HouseMemoryDocument } from '@/ui/shared/api/generated/graphql';
import { HabitReport } from '@/ui/shared/habits/habit-report';

/** What the Mind reader had to go on, across this game's chain of rematches. */
export function HouseHabits({ gameId }: { gameId: string }): ReactNode {
  const t = useT();
  const { data } = useQuery(HouseMemoryDocument, {
    variables: { gameId },
    fetchPolicy: 'no-cache',
    ssr: false,
  });
  const turns = (data?.houseMemory ?? []).flatMap(({ weapons: [own, opponent] }) =>
    own && opponent ? { own: moveOf(own), opponent: moveOf(opponent) } : [],
  );
  if (turns.length === 0) return null;
  return (
    <HabitReport turns={turns}>
      <p className="text-muted">
        {t('The Mind reader remembers your last 500 rounds for as long as you take rematches.')}
      </p>
    </HabitReport>
  );
}
