import { expect, test } from 'vitest';
import { buildManual } from '../../../../scripts/manual';

test('every link within the manual leads to a page, a heading or a file of it', () => {
  const { pages, files } = buildManual();
  const found = (html, pattern) => [...html.matchAll(pattern)].map(([, value]) => value);
  const addresses = new Set([
    ...files.map(({ name }) => `/docs/files/${name}`),
    ...pages.flatMap(({ name, html }) => [
      `/docs/${name}`,
      ...found(html, /<h\d id="(.*?)"/g).map((id) => `/docs/${name}#${id}`),
    ]),
  ]);
  const links = pages.flatMap(({ name, html }) =>
    found(html, /<(?:a href|img src)="(?!https?:)(.*?)"/g).map((href) => ({
      from: name,
      to: href.startsWith('#') ? `/docs/${name}${href}` : href,
    })),
  );
  expect(links).toContainEqual({ from: 'api', to: '/docs/files/schema.graphql' });
  expect(links.filter(({ to }) => !addresses.has(to))).toEqual([]);
});
