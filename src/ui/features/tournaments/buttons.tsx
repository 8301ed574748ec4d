import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { StartTournamentDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { useHydrated } from '@/ui/shared/kit/hooks';
import { Notice } from '@/ui/shared/kit/notice';
import type { RoomProps } from './formats/view';

interface ActionButtonProps<Data, Variables> extends ComponentProps<typeof Button> {
  mutation: TypedDocumentNode<Data, Variables>;
  variables: NoInfer<Variables>;
}

/** Sends a mutation, and shows a refusal beside itself. */
export function ActionButton<Data, Variables extends OperationVariables>({
  mutation,
  variables,
  ...button
}: ActionButtonProps<Data, Variables>): ReactNode {
  const { send, pending, problem } = useAction(mutation);
  return (
    <>
      <Button {...button} disabled={!useHydrated()} busy={pending} onClick={() => void send(variables)} />
      {problem && <Notice kind="error">{problem.message}</Notice>}
    </>
  );
}

export function StartButton({ room: { code, entrantCount } }: RoomProps): ReactNode {
  const t = useTranslations();
  return (
    <ActionButton mutation={StartTournamentDocument} variables={{ code }} variant="primary" size="large">
      {t('tournaments.startWith', { count: entrantCount })}
    </ActionButton>
  );
}

export function ScreenLink({ room: { code } }: RoomProps): ReactNode {
  const t = useTranslations();
  return (
    <LinkButton href={`${tournamentPath(code)}/screen`} target="_blank" prefetch={false}>
      {t('tournaments.openScreen')}
    </LinkButton>
  );
}
