import type { Page } from '@playwright/test';

/** Plays the part of "Translate this page": text is swapped for `<font>` elements in capitals, again as more appears. */
export function translatePage(page: Page) {
  return page.evaluate(() => {
    function translate() {
      document.body.normalize();
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (text.parentElement.closest('font, script, style, svg, option, [translate=no]')) continue;
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).append(text.data.toUpperCase());
        text.replaceWith(font);
      }
    }
    translate();
    new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
  });
}
