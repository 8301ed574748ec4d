import type { Settings } from './settings';

const MIN_ADMIN_TOKEN_LENGTH = 16;

/** Settings that work but are unsafe, each with the safer one. They never repeat a value. */
export function warningsAbout({ ADMIN_TOKEN, SMTP_URL }: Settings): string[] {
  const warnings = [];
  if (ADMIN_TOKEN && ADMIN_TOKEN.length < MIN_ADMIN_TOKEN_LENGTH) {
    warnings.push(
      `ADMIN_TOKEN is short enough to guess: give it ${MIN_ADMIN_TOKEN_LENGTH} or more random characters. In .env, put it in quotes if it holds a #.`,
    );
  }
  if (SMTP_URL && maySendPasswordInClear(new URL(SMTP_URL))) {
    warnings.push(
      'SMTP_URL sends its password unencrypted if the mail server offers no TLS. Use smtps://, or add ?requireTLS=true.',
    );
  }
  return warnings;
}

/** An operator who wrote `requireTLS=false` has chosen so. */
function maySendPasswordInClear({ protocol, password, searchParams }: URL): boolean {
  return (
    protocol === 'smtp:' && password !== '' && !/^(true|false)$/.test(searchParams.get('requireTLS') ?? '')
  );
}
