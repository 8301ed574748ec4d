import type { ComponentProps, ReactNode } from 'react';
import { LinkProgress } from '../kit/progress';
import { LinkTabs } from '../kit/segmented';

/** Tabs that each ask the server for another list. */
export function FilterTabs({ label, tabs }: ComponentProps<typeof LinkTabs>): ReactNode {
  return (
    <div className="max-sm:*:w-full max-sm:*:gap-0 max-sm:*:p-0.5 max-sm:[&_a]:px-1.5 max-sm:[&_a]:text-sm">
      <LinkTabs
        label={label}
        tabs={tabs.map((tab) => ({
          ...tab,
          label: (
            <>
              {tab.label}
              <LinkProgress />
            </>
          ),
        }))}
      />
    </div>
  );
}
