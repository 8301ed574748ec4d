// A real SMTP server on loopback that keeps what it is sent.
import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/**
 * `onRecipient(address)` may wait, to be slow, or throw an error with a `responseCode`, to refuse; so may
 * `onMessage(address)`. Other options are smtp-server's own.
 */
export async function startMailServer({
  port = 0,
  onRecipient = async () => undefined,
  onMessage = async () => undefined,
  ...options
} = {}) {
  const messages = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _session, done) => onRecipient(address).then(() => done(), done),
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream)
        .then(async (message) => {
          await onMessage(recipients[0]);
          messages.push({ ...message, recipients });
        })
        .then(() => done(), done);
    },
    ...options,
  });
  smtp.on('error', () => undefined);
  await once(smtp.listen(port, '127.0.0.1'), 'listening');
  return {
    messages,
    settings: mailSettings(smtp.server.address().port),
    to: (address) => messages.filter(({ recipients }) => recipients.includes(address)),
    stop: () => new Promise((resolve) => smtp.close(resolve)),
  };
}

export const mailSettings = (port) => ({
  SMTP_URL: `smtp://127.0.0.1:${port}`,
  MAIL_FROM: 'Roshambo <play@example.com>',
});

export const linksIn = (message) => message.text.match(/https?:\/\/\S+/g);
