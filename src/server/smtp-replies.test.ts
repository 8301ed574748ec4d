import { expect, test } from 'vitest';
import { isFinal } from './smtp-replies';

const failure = (command: string, response: string) => ({
  command,
  response,
  responseCode: Number(response.slice(0, 3)),
});

test.each([
  ['RCPT TO', '550 No such user'],
  ['RCPT TO', '550 <author@relay.example>: unknown'],
  ['RCPT TO', '550 5.1.1 User unknown in relay recipient table'],
  ['RCPT TO', '550-5.1.1 That account does not exist'],
  ['RCPT TO', '552 5.2.2 The mailbox is over quota'],
  ['RCPT TO', '501 5.1.3 Bad address syntax'],
  ['RCPT TO', '556 5.1.10 That domain takes no mail'],
  ['DATA', '552 5.3.4 Message size exceeds the limit'],
  ['DATA', '554 5.6.0 Malformed'],
  ['DATA', '550 5.7.1 Blocked as spam'],
  ['DATA', '554 Message refused'],
])('%s answered with "%s" is final', (command, response) => {
  expect(isFinal(failure(command, response))).toBe(true);
});

test.each([
  ['CONN', '554 No service'],
  ['AUTH PLAIN', '535 5.7.8 Wrong password'],
  ['MAIL FROM', '553 Not yours'],
  ['RCPT TO', '450 4.2.0 Greylisted'],
  ['RCPT TO', '530 Go away'],
  ['RCPT TO', '554 Denied'],
  ['RCPT TO', '550 Relaying denied'],
  ['RCPT TO', '550 Sign-in required'],
  ['RCPT TO', '550 SMTP AUTH is required'],
  ['RCPT TO', '550 5.7.1 Access denied'],
  ['RCPT TO', '550 5.1.1 Sender address rejected'],
  ['RCPT TO', '553 5.1.8 Domain not found'],
  ['DATA', '550 5.4.5 Daily total reached'],
  ['DATA', '554 5.2.2 Mailbox full'],
  ['DATA', '554 Rejected: that address is not verified'],
])('%s answered with "%s" is tried again', (command, response) => {
  expect(isFinal(failure(command, response))).toBe(false);
});
