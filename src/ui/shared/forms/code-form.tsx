import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../kit/button';
import { TextField } from '../kit/fields';
import { Panel } from '../kit/panel';

interface CodeFormProps {
  title: string;
  /** The page that is opened with `?code=`. */
  action: string;
  submit?: string;
  children?: ReactNode;
}

/** A plain form, so that it works before any script has come. */
export function CodeForm({ title, action, submit, children }: CodeFormProps): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={title}>
      <form action={action} className="flex flex-wrap items-end gap-3">
        {children}
        <CodeField label={t('shared.code')} className="grow basis-40" />
        <Button type="submit" variant="primary" className="mb-0.5 shrink-0">
          {submit ?? t('shared.join')}
        </Button>
      </form>
    </Panel>
  );
}

export function CodeField({ label, className }: { label: string; className?: string }): ReactNode {
  return (
    <TextField
      label={label}
      name="code"
      required
      maxLength={40}
      autoCapitalize="characters"
      spellCheck={false}
      className={clsx(
        '[&_input]:font-display [&_input]:text-2xl [&_input]:tracking-widest [&_input]:uppercase',
        className,
      )}
    />
  );
}
