import clsx from 'clsx';
import { usePathname, useRouter } from 'next/navigation';
import { type ComponentProps, createContext, type ReactNode, use, useEffect, useState } from 'react';
import { useT } from '#words';
import { TakeNameDocument } from '../api/generated/graphql';
import { type Action, useAction } from '../api/use-action';
import { Button } from '../kit/button';
import { Notice } from '../kit/notice';
import { useHydrated } from '../kit/use-hydrated';
import { announceViewerChange } from '../api/viewer-changes';
import { useViewer } from '../viewer/viewer-provider';
import { NewNameField } from './name-field';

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
  className,
  children,
}: StartFormProps): ReactNode {
  const { language } = useT();
  const viewer = useViewer();
  const router = useRouter();
  const path = usePathname();
  const takeName = useAction(TakeNameDocument);
  const [sent, setSent] = useState<{ form: HTMLFormElement; submitter: HTMLElement | null; name: string }>();
  const pressed = sent?.submitter?.getAttribute('value') ?? '';
  const [destination, setDestination] = useState<string>();
  const busy = takeName.pending || action.pending || destination !== undefined;

  // The next page must open in the new name, so this waits for it.
  const signedIn = viewer !== null;
  useEffect(() => {
    if (destination && signedIn) router[replace ? 'replace' : 'push'](destination);
  }, [destination, signedIn, replace, router]);

  async function submit(fields: FormData): Promise<void> {
    const name = fields.get('name') as string;
    if (!signedIn && !(await takeName.send({ name, listed, language }))) return;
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
      {!signedIn && (
        <NewNameField
          tried={sent?.name ?? ''}
          problem={takeName.problem}
          signInPath={signInPath(returnTo ?? path)}
          onSuggestionTaken={() => sent?.form.requestSubmit(sent.submitter)}
        />
      )}
      <Pressed value={busy ? pressed : null}>{children}</Pressed>
      {action.problem && <Notice kind="error">{action.problem.message}</Notice>}
    </form>
  );
}

export function signInPath(returnTo: string): string {
  return `/account?${new URLSearchParams({ next: returnTo })}`;
}

export function SubmitButton(button: ComponentProps<typeof Button>): ReactNode {
  const busy = use(Pressed) === (button.value ?? '');
  return <Button type="submit" busy={busy} disabled={!useHydrated()} {...button} />;
}
