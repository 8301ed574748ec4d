import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';

interface PanelProps extends Omit<ComponentProps<'section'>, 'title'> {
  /** An h2, which also names the panel as a region. */
  title?: ReactNode;
  /** Shown opposite the title. */
  actions?: ReactNode;
}

export function Panel({ title, actions, className, children, ...section }: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <section
      aria-labelledby={title ? titleId : undefined}
      className={clsx(
        'min-w-0 rounded-2xl border-3 border-line bg-surface p-4 shadow-poster sm:p-6',
        className,
      )}
      {...section}
    >
      {title && (
        <div className="mb-4 flex flex-wrap items-center justify-between gap-3">
          <h2 id={titleId} className="font-display text-2xl wrap-anywhere sm:text-3xl">
            {title}
          </h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

/** A narrow panel under the hands. */
export function Card(panel: ComponentProps<typeof Panel>): ReactNode {
  return <Panel className="mx-auto flex w-full max-w-xl flex-col gap-4 sm:p-4!" {...panel} />;
}
