import type { ComponentProps, ReactNode } from 'react';
import { Panel } from './panel';

/** A narrow panel under the hands. */
export function Card(panel: ComponentProps<typeof Panel>): ReactNode {
  return <Panel className="mx-auto flex w-full max-w-xl flex-col gap-4 sm:p-4!" {...panel} />;
}
