import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import type { MessageKey } from '@/lib/words/catalogue';

export const TRACK =
  'inline-flex w-fit max-w-full flex-wrap gap-1 rounded-xl border-3 border-line bg-surface p-1';

export function segmentClasses(chosen: boolean): string {
  return clsx(
    'relative flex min-h-9 grow items-center justify-center rounded-lg px-3 font-display text-lg tracking-wide',
    chosen ? 'bg-text text-page' : 'text-text hover:bg-sunken',
  );
}

interface SegmentedProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: MessageKey }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One choice among a few: radio buttons that look like tabs. */
export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedProps<Value>): ReactNode {
  const t = useTranslations();
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={TRACK}>
      {options.map((option) => (
        <label key={option.value} className={segmentClasses(option.value === value)}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
          />
          {t(option.label)}
        </label>
      ))}
    </div>
  );
}
