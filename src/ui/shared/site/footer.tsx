import type { ReactNode } from 'react';

export function Footer(): ReactNode {
  return (
    <footer className="mt-10 py-6 text-center text-sm text-muted">
      Rock crushes scissors. Scissors cut paper. Paper covers rock.
    </footer>
  );
}
