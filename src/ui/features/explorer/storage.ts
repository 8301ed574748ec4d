import { attempt } from 'es-toolkit';

const PREFIX = 'graphiql:';
/** GraphiQL keeps these as JSON, with a query, variables and headers in each entry. The rest is plain text. */
const LISTS = ['queries', 'favorites', 'tabState'].map((name) => PREFIX + name);

const TOKEN = /\b[0-9a-z]{40}\b/g;
const PASSWORD = /(password"?\s*:\s*)"(?:[^"\\\n]|\\.)*"/gi;

function blankSecrets(text: string): string {
  return text.replace(TOKEN, '').replace(PASSWORD, '$1""');
}

/** What may be kept of a value that GraphiQL stores: no headers, tokens or passwords, as the next person could use them. */
export function withoutSecrets(key: string, text: string): string {
  if (key === `${PREFIX}headers`) return '';
  if (!LISTS.includes(key)) return blankSecrets(text);
  const [, list] = attempt((): unknown =>
    JSON.parse(text, (name, value: unknown) =>
      name === 'headers' ? null : typeof value === 'string' ? blankSecrets(value) : value,
    ),
  );
  return list ? JSON.stringify(list) : '';
}

/** A browser can refuse all access to its storage. */
function storedKeys(): string[] {
  return (attempt(() => Object.keys(localStorage))[1] ?? []).filter((key) => key.startsWith(PREFIX));
}

export const explorerStorage = {
  getItem: (key: string): string | null => attempt(() => localStorage.getItem(key))[1],
  setItem: (key: string, text: string): void => localStorage.setItem(key, withoutSecrets(key, text)),
  removeItem: (key: string): void => void attempt(() => localStorage.removeItem(key)),
  clear: (): void => storedKeys().forEach(explorerStorage.removeItem),
  get length(): number {
    return storedKeys().length;
  },
};
