import { createTransport } from 'nodemailer';
import { SECOND } from '@/lib/time';
import { asHtml, asText } from '@/services/mail/letter';
import { type Send, SENDS_AT_ONCE } from '@/services/mail/postman';

export interface Smtp {
  send: Send;
  close(): void;
}

/** A 5xx about the message is final. One about our connection or sign-in is for the operator to mend. */
function isFinal(error: unknown): boolean {
  const { code, responseCode = 0 } = error as { code?: string; responseCode?: number };
  return (code === 'EENVELOPE' || code === 'EMESSAGE') && responseCode >= 500 && responseCode !== 530;
}

export function connectSmtp(url: string, from: string): Smtp {
  const transport = createTransport({
    url,
    pool: true,
    maxConnections: SENDS_AT_ONCE,
    // The outbox does the retrying.
    maxRequeues: 0,
    connectionTimeout: 10 * SECOND,
    socketTimeout: 120 * SECOND,
  });
  return {
    async send(to, letter) {
      const { subject, unsubscribeUrl } = letter;
      const oneClick = unsubscribeUrl && {
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      };
      const headers = { 'Auto-Submitted': 'auto-generated', ...oneClick };
      try {
        await transport.sendMail({ from, to, subject, headers, text: asText(letter), html: asHtml(letter) });
        return 'sent';
      } catch (error) {
        if (isFinal(error)) return 'refused';
        throw error;
      }
    },
    close: () => transport.close(),
  };
}
