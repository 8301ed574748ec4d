import { useQuery } from '@apollo/client/react';
import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import { usePathname, useRouter } from 'next/navigation';
import { createContext, type ReactNode, use, useEffect, useRef, useState } from 'react';
import { ApiError } from '../api/api-error';
import { FreeNameDocument, SignUpsOpenDocument, TakeNameDocument } from '../api/generated/graphql';
import { type Action, useAction } from '../api/use-action';
import { announceViewerChange } from '../api/viewer-changes';
import { Button, type ButtonProps } from '../kit/button';
import { useHydrated } from '../kit/hooks';
import { Problem } from '../kit/notice';
import { nameTag } from '../players/name';
import { useViewer } from '../viewer/viewer-provider';
import { isNameTaken, NameField } from './name-field';

/** The `value` of the button whose request is on its way. */
const Pressed = createContext<string | null>(null);

interface StartFormProps {
  id?: string;
  /** Gets the player into a game, and returns the page to go to if it is not this one. */
  start: (fields: FormData) => Promise<string | null>;
  /** What `start` sends. */
  action: Pick<Action<unknown, never>, 'pending' | 'problem'>;
  /** The next page takes this one's place in the history. */
  replace?: boolean;
  /** Where signing in leads back to, if not to this page. */
  returnTo?: string;
  /** False on an invitation: a new name then stays out of searches and lists until its first public game. */
  listed?: boolean;
  /** The name is for a group: everyone is asked for one, and it need not be free on the site. */
  inGroup?: boolean;
  className?: string;
  children: ReactNode;
}

/** Any way into a game. A visitor is asked for a name in the same form, so one click does both. */
export function StartForm({
  id,
  start,
  action,
  replace,
  returnTo,
  listed = true,
  inGroup,
  className,
  children,
}: StartFormProps): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const viewer = useViewer();
  const router = useRouter();
  const path = usePathname();
  const takeName = useAction(TakeNameDocument);
  const [sent, setSent] = useState<{ form: HTMLFormElement; submitter: HTMLElement | null; name: string }>();
  const pressed = sent?.submitter?.getAttribute('value') ?? '';
  const [destination, setDestination] = useState<string>();
  const busy = takeName.pending || action.pending || destination !== undefined;

  // The next page must be rendered for the new name, so the move waits until this one has been.
  const signedIn = viewer !== null;
  useEffect(() => {
    if (destination && signedIn) router[replace ? 'replace' : 'push'](destination);
  }, [destination, signedIn, replace, router]);

  async function submit(fields: FormData): Promise<void> {
    const name = fields.get('name') as string;
    if (!signedIn && !(await takeName.send({ name, listed, orNumbered: inGroup, language: locale }))) return;
    const next = await start(fields);
    if (!signedIn) announceViewerChange();
    if (next) setDestination(next);
  }

  return (
    <form
      id={id}
      aria-busy={busy}
      className={clsx('flex flex-col gap-4 aria-busy:cursor-progress', className)}
      onSubmit={(event) => {
        event.preventDefault();
        if (busy) return;
        const { submitter } = event.nativeEvent;
        const fields = new FormData(event.currentTarget, submitter);
        setSent({ form: event.currentTarget, submitter, name: fields.get('name') as string });
        void submit(fields);
      }}
    >
      {(!signedIn || inGroup) && (
        <NewNameField
          tried={sent?.name ?? ''}
          problem={takeName.problem}
          returnTo={returnTo ?? path}
          onSuggestionTaken={() => sent?.form.requestSubmit(sent.submitter)}
        />
      )}
      {viewer?.user.suspended && <p className="font-bold">{t('shared.suspended')}</p>}
      <Pressed value={busy ? pressed : null}>{children}</Pressed>
      <Problem of={action.problem} />
    </form>
  );
}

/** Whether a visitor would be refused a new name. */
export function useSignUpsClosed(): boolean {
  const skip = useViewer() !== null;
  const { data } = useQuery(SignUpsOpenDocument, { skip, fetchPolicy: 'cache-and-network', ssr: false });
  return !skip && data?.signUpsOpen === false;
}

/** Whether a button that leads into an online game can work. */
export function useMayPlay(): boolean {
  const suspended = useViewer()?.user.suspended;
  return useHydrated() && !suspended;
}

export function SubmitButton(button: ButtonProps): ReactNode {
  const busy = use(Pressed) === (button.value ?? '');
  return <Button type="submit" busy={busy} disabled={!useMayPlay()} {...button} />;
}

interface NewNameFieldProps {
  /** The name that was last sent, and why it was refused. */
  tried: string;
  problem: ApiError | undefined;
  returnTo: string;
  /** Sends the form again, once a suggested name has been put in. */
  onSuggestionTaken: () => void;
}

/** Asks a visitor for a name. In place of one that is taken, it offers a free one. */
function NewNameField({ tried, problem, returnTo, onSuggestionTaken }: NewNameFieldProps): ReactNode {
  const t = useTranslations();
  const field = useRef<HTMLInputElement>(null);
  const taken = isNameTaken(problem);
  const viewer = useViewer();
  const closed = useSignUpsClosed();
  const { data } = useQuery(FreeNameDocument, {
    variables: { name: tried },
    skip: !taken,
    fetchPolicy: 'network-only',
  });
  const free = taken && data?.freeName;

  function take(name: string): void {
    if (field.current) field.current.value = name;
    onSuggestionTaken();
  }

  return (
    <div className="flex min-w-0 flex-col gap-2">
      <NameField
        ref={field}
        defaultValue={viewer?.user.name}
        signedIn={viewer !== null}
        closed={closed}
        problem={problem}
        returnTo={returnTo}
      />
      {free && (
        <Button size="small" className="animate-pop self-start" onClick={() => take(free)}>
          <span>
            {t.rich('shared.playAsName', {
              name: nameTag(free, 'font-sans font-extrabold'),
            })}
          </span>
        </Button>
      )}
    </div>
  );
}
