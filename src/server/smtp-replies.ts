/** What nodemailer adds to an error that a reply caused. */
export interface SmtpFailure {
  command?: string;
  response?: string;
  responseCode?: number;
}

/** The other 5xx codes are about the session: its order, its sign-in or its encryption. */
const REFUSALS = [501, 550, 551, 552, 553, 554, 556];

// Enhanced status codes (RFC 3463).
const STATUS = /^\d{3}[ -](\d\.\d+\.\d+)/;
/** No such mailbox or domain, a malformed or moved address, a message too large, or bad content. */
const BAD_RECIPIENT_OR_MESSAGE = /^5\.(1\.(1|2|3|6|10)|2\.3|3\.4|6\.\d+)$/;
/** Disabled or full. After DATA, it can be the sender's mailbox that is meant. */
const BAD_MAILBOX = /^5\.2\.[12]$/;
/** These say no more than "5xx". */
const VAGUE = /^5\.[0125]\.0$/;

const NAMES_THE_SENDER = /sender|send ?as|from address/i;
const NAMES_THE_SERVICE = /relay|auth|(sign|log)(ged|ed)?[ -]?in|verified|quota|limit|block|client host|tls/i;
const NAMES_THE_CONTENT = /spam|virus|content|too (big|large)|size/i;

/**
 * Whether a failure is a refusal of this recipient or this message, so that no later try can work. Servers
 * refuse a sender, a relay or a quota with the same 5xx codes, and the operator can mend those. In doubt it
 * is false: a wrong retry ends when the message expires, but a wrong "final" loses it.
 */
export function isFinal({ command, response = '', responseCode = 0 }: SmtpFailure): boolean {
  if (!REFUSALS.includes(responseCode) || (command !== 'RCPT TO' && command !== 'DATA')) return false;
  const words = response.replace(/\S+@\S+/g, '');
  const status = STATUS.exec(response)?.[1];
  if (NAMES_THE_SENDER.test(words)) return false;
  if (status && BAD_RECIPIENT_OR_MESSAGE.test(status)) return true;
  if (status && BAD_MAILBOX.test(status)) return command === 'RCPT TO';
  if (command === 'DATA' && NAMES_THE_CONTENT.test(words)) return true;
  if (NAMES_THE_SERVICE.test(words) || (status && !VAGUE.test(status))) return false;
  // To a recipient, a bare 554 is "no service here".
  return command === 'DATA' || responseCode !== 554;
}
