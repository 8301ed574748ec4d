import clsx from 'clsx';
import Link from 'next/link';
import { usePathname, useRouter } from 'next/navigation';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { explain } from '@/ui/shared/api/explain';
import { TakeNameDocument } from '@/ui/shared/api/generated/graphql';
import { useSend } from '@/ui/shared/api/use-send';
import { Button } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { Notice } from '@/ui/shared/kit/notice';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { useAttempt } from '../use-attempt';

interface StartFormProps {
  id?: string;
  /** Gets the player into a game, and returns the page to go to if it is not this one. */
  start: (fields: FormData) => Promise<string | null>;
  /** Where signing in leads back to, if not to this page. */
  returnTo?: string;
  className?: string;
  children: ReactNode;
}

/** Any way into a game. A visitor is asked for a name in the same form, so one click does both. */
export function StartForm({ id, start, returnTo, className, children }: StartFormProps): ReactNode {
  const viewer = useViewer();
  const send = useSend();
  const router = useRouter();
  const path = usePathname();
  const { attempt, busy, error } = useAttempt();
  const [nameError, setNameError] = useState<string>();
  const [destination, setDestination] = useState<string>();

  // The next page must open in the new name, so this waits for it.
  const signedIn = viewer !== null;
  useEffect(() => {
    if (destination && signedIn) router.push(destination);
  }, [destination, signedIn, router]);

  async function submit(fields: FormData): Promise<void> {
    if (!signedIn) {
      setNameError(undefined);
      try {
        await send(TakeNameDocument, { name: fields.get('name') as string });
      } catch (cause) {
        return setNameError(explain(cause).message);
      }
    }
    const next = await start(fields).finally(() => signedIn || announceViewerChange());
    if (next) setDestination(next);
  }

  return (
    <form
      id={id}
      aria-busy={busy || destination !== undefined}
      className={clsx('flex flex-col gap-4 aria-busy:cursor-progress', className)}
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget, event.nativeEvent.submitter);
        if (!destination) attempt(() => submit(fields));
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
          error={nameError}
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
      {children}
      {error && <Notice kind="error">{error.message}</Notice>}
    </form>
  );
}

export function signInPath(returnTo: string): string {
  return `/account?${new URLSearchParams({ next: returnTo })}`;
}

export function SubmitButton(button: ComponentProps<typeof Button>): ReactNode {
  return <Button type="submit" disabled={!useHydrated()} {...button} />;
}
