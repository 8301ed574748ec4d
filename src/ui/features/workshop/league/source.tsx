import { highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import type { ReactNode } from 'react';
import { CODE_COLOURS } from '../code-colours';

/** Coloured on the server, so the page needs no editor. */
export function Source({ source }: { source: string }): ReactNode {
  const lines: ReactNode[][] = [[]];
  highlightCode(
    source,
    parser.parse(source),
    CODE_COLOURS,
    (text, classes) => {
      const line = lines.at(-1);
      line?.push(
        classes ? (
          <span key={line.length} className={classes}>
            {text}
          </span>
        ) : (
          text
        ),
      );
    },
    () => lines.push([]),
  );
  return (
    <pre
      tabIndex={0}
      translate="no"
      className="max-h-160 overflow-auto rounded-xl bg-ink p-3 text-sm/relaxed text-cream scheme-dark sm:text-base/relaxed"
    >
      {lines.map((line, index) => (
        <code
          key={index}
          data-line={index + 1}
          className="block before:me-4 before:inline-block before:w-[3ch] before:text-end before:text-cream/60 before:content-[attr(data-line)]"
        >
          {line}
          {'\n'}
        </code>
      ))}
    </pre>
  );
}
