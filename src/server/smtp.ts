import { createTransport } from 'nodemailer';
import { SECOND } from '@/lib/time';
import { asHtml, asText } from '@/services/mail/letter';
import { type Send, SENDS_AT_ONCE } from '@/services/mail/postman';
import { isFinal, type SmtpFailure } from './smtp-replies';

export interface Smtp {
  send: Send;
  close(): void;
}

const MAX_REPLY_LENGTH = 500;

/** Why a message was not sent, in one line that is fit to store and to log. */
function describe({ response, message }: Error & SmtpFailure): string {
  const reply = (response || message).replace(/[\p{Cc}\s]+/gu, ' ').slice(0, MAX_REPLY_LENGTH);
  if (response && /STARTTLS/.test(message.replace(response, '')))
    return `The mail server offers no TLS, so nothing was sent (${reply}). Use smtps://, or add ?requireTLS=false to SMTP_URL to send the password unencrypted.`;
  if (!response && /certificate/i.test(reply))
    return `${reply}. To trust a relay's own certificate, set NODE_EXTRA_CA_CERTS: see docs/running.md.`;
  return reply;
}

/** A password is sent only over TLS, unless the URL says `requireTLS=false`. */
function protectPassword(typed: string): string {
  const url = new URL(typed);
  if (url.password && url.searchParams.get('requireTLS') !== 'false')
    url.searchParams.set('requireTLS', 'true');
  return url.href;
}

export function connectSmtp(url: string, from: string): Smtp {
  const transport = createTransport({
    url: protectPassword(url),
    pool: true,
    maxConnections: SENDS_AT_ONCE,
    // The outbox does the retrying.
    maxRequeues: 0,
    connectionTimeout: 10 * SECOND,
    socketTimeout: 120 * SECOND,
  });
  return {
    async send(to, letter) {
      const { subject, unsubscribe } = letter;
      const oneClick = unsubscribe && {
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribe.url}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      };
      const headers = { 'Auto-Submitted': 'auto-generated', ...oneClick };
      try {
        await transport.sendMail({ from, to, subject, headers, text: asText(letter), html: asHtml(letter) });
        return null;
      } catch (thrown) {
        const error = thrown as Error & SmtpFailure;
        return { reply: describe(error), final: isFinal(error) };
      }
    },
    close: () => transport.close(),
  };
}
