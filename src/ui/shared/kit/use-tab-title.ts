import { useEffect } from 'react';

/** The titles that components have asked for. The latest is shown. */
const claims: string[] = [];
let pageTitle = '';
let shown: string | undefined;

function update(): void {
  // Between two pages there is a moment with no title, and writing one then would leave it behind.
  if (!document.title) return;
  if (document.title !== shown) pageTitle = document.title;
  const wanted = claims.at(-1) ?? pageTitle;
  if (document.title !== wanted) document.title = wanted;
  shown = claims.at(-1);
}

/** Replaces the page's own title while `text` is given, even when Next writes that title again. */
export function useTabTitle(text: string | null): void {
  useEffect(() => {
    if (text === null) return;
    const title = `${text} · Roshambo`;
    const observer = new MutationObserver(update);
    observer.observe(document.head, { subtree: true, childList: true, characterData: true });
    claims.push(title);
    update();
    return () => {
      observer.disconnect();
      claims.splice(claims.indexOf(title), 1);
      update();
    };
  }, [text]);
}
