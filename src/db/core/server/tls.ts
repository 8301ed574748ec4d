export interface Route {
  connectionString: string;
  /** What is unsafe about connecting this way. */
  warning?: string;
}

const ADVICE =
  'For a safe connection, put sslmode=verify-full in DATABASE_URL, with sslrootcert=FILE if your provider has its own authority.';
const UNCHECKED = `The database's certificate is not checked. ${ADVICE}`;
const UNENCRYPTED = `The connection to the database is not encrypted. ${ADVICE}`;

/** The ways to connect that a URL's `sslmode` allows, in the order to try them. The modes mean what they do to psql. */
export function routesTo(url: string): Route[] {
  const given = new URL(url).searchParams;
  const authority = given.get('sslrootcert');
  // The last of a repeated parameter counts, so the rest of the URL can stay as it was typed.
  const route = (parameters: string, warning?: string): Route => ({
    connectionString: `${url.replace(/#.*/, '')}${url.includes('?') ? '&' : '?'}uselibpqcompat=true&${parameters}`,
    warning,
  });
  const encrypted = route('sslmode=require', authority ? undefined : UNCHECKED);
  const asTyped = { connectionString: url };

  if (authority === 'system') return [route('sslmode=verify-full&sslrootcert=')];
  const hasOwnTls = ['ssl', 'sslcert', 'sslrootcert', 'sslnegotiation'].some((name) => given.has(name));
  switch (given.get('sslmode') || (hasOwnTls ? 'as typed' : process.env.PGSSLMODE) || 'unset') {
    case 'unset':
      return [asTyped, encrypted];
    case 'allow':
    case 'prefer':
      return [encrypted, route('sslmode=disable', UNENCRYPTED)];
    case 'require':
      return [encrypted];
    case 'verify-ca':
      // Any stranger can have a certificate from a public authority, so there the name must match too.
      return [route(authority ? 'sslmode=verify-ca' : 'sslmode=verify-full')];
    case 'no-verify':
      return [{ ...asTyped, warning: UNCHECKED }];
    default:
      return [asTyped];
  }
}
