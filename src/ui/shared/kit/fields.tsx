import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
  /** Marks the control invalid, and is announced. */
  error?: ReactNode;
  /** For the box round the label and the control. */
  className?: string;
}

type InputProps = Labelled & ComponentProps<'input'>;

export function TextField({ label, hint, error, className, ...input }: InputProps): ReactNode {
  const id = useId();
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1', className)}>
      <label htmlFor={id} className="font-bold">
        {label}
      </label>
      <input
        id={id}
        dir="auto"
        autoComplete="off"
        aria-invalid={Boolean(error)}
        aria-describedby={clsx(hint && `${id}-hint`, error && `${id}-error`) || undefined}
        className="min-h-12 w-full rounded-xl border-3 border-line bg-surface px-3 text-lg text-text placeholder:text-muted disabled:opacity-55 aria-invalid:border-danger"
        {...input}
      />
      {hint && (
        <p id={`${id}-hint`} className="text-sm text-muted">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} role="alert" className="font-bold text-danger">
          {error}
        </p>
      )}
    </div>
  );
}

/** A whole number; pass `min` and `max`, and the form checks them. */
export function NumberField(props: InputProps): ReactNode {
  return <TextField type="number" inputMode="numeric" step={1} required {...props} />;
}

export function Checkbox({ label, hint, className, ...input }: Omit<InputProps, 'error'>): ReactNode {
  const id = useId();
  return (
    <div className={clsx('grid grid-cols-[auto_1fr] items-center gap-x-3', className)}>
      <input
        id={id}
        type="checkbox"
        aria-describedby={hint ? `${id}-hint` : undefined}
        className="size-6 cursor-pointer accent-text"
        {...input}
      />
      <label htmlFor={id} className="cursor-pointer py-1 font-bold">
        {label}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="col-start-2 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

/** Tells a password manager whose password a form is about. */
export function UsernameHint({ name }: { name: string }): ReactNode {
  return <input hidden readOnly autoComplete="username" value={name} />;
}
