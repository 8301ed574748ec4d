'use client';

import type { ComponentProps, MouseEvent, ReactNode } from 'react';

/** A link to a part of this page. It adds nothing to the history: Next cannot go back to an entry that it did not make. */
export function JumpLink({ to, ...anchor }: { to: string } & ComponentProps<'a'>): ReactNode {
  function jump(event: MouseEvent): void {
    event.preventDefault();
    const target = document.getElementById(to);
    if (!target) return;
    target.tabIndex = -1;
    target.addEventListener('blur', () => target.removeAttribute('tabindex'), { once: true });
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  }

  return <a href={`#${to}`} onClick={jump} {...anchor} />;
}
