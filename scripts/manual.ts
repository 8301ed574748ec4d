// Turns the pages of docs/ that a bot's author needs, and all that they link to, into the site's /docs.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Marked } from 'marked';

const OUTPUT = 'src/ui/shared/manual/generated';
const FIRST = ['docs/write-a-bot.md', 'docs/api.md', 'schema.graphql', 'examples/bot.py', 'examples/bot.mjs'];

interface Page {
  name: string;
  title: string;
  sections: { id: string; html: string }[];
  html: string;
}

const isPage = (path: string): boolean => path.endsWith('.md');
const nameOf = (path: string): string => basename(path, '.md').toLowerCase();

/** As GitHub makes them, so that one link works in both places. */
function anchorOf(heading: string, taken: Set<string>): string {
  const plain = heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');
  let anchor = plain;
  for (let repeat = 1; taken.has(anchor); repeat++) anchor = `${plain}-${repeat}`;
  taken.add(anchor);
  return anchor;
}

/** Adds each file that the page links to to `wanted`. */
function render(path: string, wanted: Set<string>): Page {
  const page: Page = { name: nameOf(path), title: '', sections: [], html: '' };
  const anchors = new Set<string>();

  function onSite(href: string): string {
    if (/^(#|\w+:)/.test(href)) return href;
    const [file = '', anchor] = href.split('#');
    const target = join(dirname(path), file);
    if (existsSync(target)) wanted.add(target);
    const address = isPage(target) ? `/docs/${nameOf(target)}` : `/docs/files/${basename(target)}`;
    return anchor ? `${address}#${anchor}` : address;
  }

  const marked = new Marked({
    walkTokens(token) {
      if (token.type === 'link' || token.type === 'image') token.href = onSite(token.href as string);
      if (token.type === 'html') token.text = (token.text as string).replace(/(?<=<img src=")[^"]*/g, onSite);
    },
    renderer: {
      heading({ depth, text, tokens }) {
        const [id, html] = [anchorOf(text, anchors), this.parser.parseInline(tokens)];
        if (depth === 1) page.title = text;
        if (depth === 2) page.sections.push({ id, html });
        return `<h${depth} id="${id}">${html}</h${depth}>\n`;
      },
    },
  });
  // What may scroll sideways must be within reach of a keyboard.
  page.html = marked
    .parse(readFileSync(path, 'utf8'), { async: false })
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  return page;
}

export function buildManual(): { pages: Page[]; files: { name: string; base64: string }[] } {
  const wanted = new Set(FIRST);
  const manual: ReturnType<typeof buildManual> = { pages: [], files: [] };
  // The set grows while it is walked.
  for (const path of wanted) {
    if (isPage(path)) manual.pages.push(render(path, wanted));
    else manual.files.push({ name: basename(path), base64: readFileSync(path, 'base64') });
  }
  return manual;
}

export function writeManual(): void {
  mkdirSync(OUTPUT, { recursive: true });
  for (const [name, content] of Object.entries(buildManual()))
    writeFileSync(join(OUTPUT, `${name}.json`), JSON.stringify(content));
}
