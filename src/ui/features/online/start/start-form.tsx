import clsx from 'clsx';
import Link from 'next/link';
import { usePathname, useRouter } from 'next/navigation';
import { type ComponentProps, createContext, type ReactNode, use, useEffect, useState } from 'react';
import { TakeNameDocument } from '@/ui/shared/api/generated/graphql';
import { type Action, useAction } from '@/ui/shared/api/use-action';
import { Button } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { Notice } from '@/ui/shared/kit/notice';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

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
  className,
  children,
}: StartFormProps): ReactNode {
  const viewer = useViewer();
  const router = useRouter();
  const path = usePathname();
  const takeName = useAction(TakeNameDocument);
  const [pressed, setPressed] = useState('');
  const [destination, setDestination] = useState<string>();
  const busy = takeName.pending || action.pending || destination !== undefined;

  // The next page must open in the new name, so this waits for it.
  const signedIn = viewer !== null;
  useEffect(() => {
    if (destination && signedIn) router[replace ? 'replace' : 'push'](destination);
  }, [destination, signedIn, replace, router]);

  async function submit(fields: FormData): Promise<void> {
    if (!signedIn && !(await takeName.send({ name: fields.get('name') as string }))) return;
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
        setPressed(submitter?.getAttribute('value') ?? '');
        void submit(new FormData(event.currentTarget, submitter));
      }}
    >
      {!signedIn && (
        <TextField
          label="Your name"
          name="name"
          required
          autoComplete="nickname"
          spellCheck={false}
          dir="auto"
          error={takeName.problem?.message}
          hint={
            <>
              No password needed.{' '}
              <Link href={signInPath(returnTo ?? path)} prefetch={false} className="link">
                Already have a name?
              </Link>
            </>
          }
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
