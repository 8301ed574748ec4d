import { useQuery } from '@apollo/client/react';
import Link from 'next/link';
import { type ReactNode, useRef } from 'react';
import { useT } from '#words';
import { REASONS } from '@/lib/reasons';
import { ApiError } from '../api/api-error';
import { FreeNameDocument, SignUpsOpenDocument } from '../api/generated/graphql';
import { Button } from '../kit/button';
import { TextField } from '../kit/fields';
import { Name } from '../players/name';

const TAKEN: ApiError['reason'][] = ['NAME_TAKEN', 'NAME_LOOKS_TAKEN'];

interface NameFieldProps {
  /** The name that was last sent, and why it was refused. */
  tried: string;
  problem: ApiError | undefined;
  signInPath: string;
  /** Sends the form again, once a suggested name has been put in. */
  onSuggestionTaken: () => void;
}

/** Asks a visitor for a name. In place of one that is taken, it offers a free one. */
export function NewNameField({ tried, problem, signInPath, onSuggestionTaken }: NameFieldProps): ReactNode {
  const t = useT();
  const field = useRef<HTMLInputElement>(null);
  const taken = problem !== undefined && TAKEN.includes(problem.reason);
  const closed =
    useQuery(SignUpsOpenDocument, { fetchPolicy: 'no-cache', ssr: false }).data?.signUpsOpen === false;
  const { data } = useQuery(FreeNameDocument, {
    variables: { name: tried },
    skip: !taken,
    fetchPolicy: 'no-cache',
  });
  const free = taken && data?.freeName;

  function take(name: string): void {
    if (field.current) field.current.value = name;
    onSuggestionTaken();
  }

  return (
    <div className="flex min-w-0 flex-col gap-2">
      <TextField
        ref={field}
        label={t('Your name')}
        name="name"
        required
        autoComplete="nickname"
        spellCheck={false}
        dir="auto"
        error={problem?.message ?? (closed && t(REASONS.SIGN_UPS_CLOSED.say))}
        hint={t.rich('No password needed. <link>Already have a name?</link>', {
          link: (text) => (
            <Link href={signInPath} prefetch={false} className="link">
              {text}
            </Link>
          ),
        })}
      />
      {free && (
        <Button size="small" className="animate-pop self-start" onClick={() => take(free)}>
          <span>
            {t.rich('Play as {name}', { name: <Name className="font-sans font-extrabold">{free}</Name> })}
          </span>
        </Button>
      )}
    </div>
  );
}
