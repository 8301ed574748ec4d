import escape from 'escape-html';
import type { Language } from '@/lib/words/languages';

interface Action {
  label: string;
  url: string;
  note?: string;
}

/** What a message says, as plain text. Both of its parts are made from this. */
export interface Letter {
  language: Language;
  subject: string;
  heading: string;
  body: string;
  actions: Action[];
  footnote: string;
  unsubscribe?: Action;
}

export function asText({ heading, body, actions, footnote, unsubscribe }: Letter): string {
  const link = ({ label, url, note }: Action): string => `${label}${note ? ` (${note})` : ''}:\n${url}`;
  return `${[heading, body, ...actions.map(link), footnote, ...(unsubscribe ? [link(unsubscribe)] : [])].join('\n\n')}\n`;
}

// Mail clients drop style sheets, so every style is inline.
const INK = '#1c1428';
const GOLD = '#ffd23f';
const HEAVY = "font-family:'Arial Black',Verdana,sans-serif;font-weight:900";
const STYLES = {
  page: `margin:0;padding:24px 12px;background:#fcefd2;color:${INK};font:16px/1.5 Verdana,sans-serif`,
  card: `max-width:520px;margin:0 auto;background:#fffcf4;border:3px solid ${INK};border-radius:16px;box-shadow:6px 6px 0 ${INK};overflow:hidden;overflow-wrap:anywhere;word-break:break-word`,
  // A client that knows no gradients keeps the plain red.
  brand: `padding:16px 24px;background-color:#ff6250;background-image:linear-gradient(105deg,#ff6250 66%,${INK} 66.2%,${INK} 67%,#45b1ff 67.2%);border-bottom:3px solid ${INK};${HEAVY};font-size:24px`,
  button: `display:inline-block;padding:10px 18px;background:${GOLD};color:${INK};border:3px solid ${INK};border-bottom-width:6px;border-radius:12px;font-weight:bold;text-decoration:none`,
  small: 'color:#5c5068;font-size:13px',
};

export function asHtml({ language, subject, heading, body, actions, footnote, unsubscribe }: Letter): string {
  const buttons = actions.map(
    ({ label, url, note }) =>
      `<p><a href="${escape(url)}" style="${STYLES.button}">${escape(label)}</a>` +
      `${note ? `<br><span style="${STYLES.small}">${escape(note)}</span>` : ''}</p>`,
  );
  const wayOut = unsubscribe
    ? ` <a href="${escape(unsubscribe.url)}" style="color:inherit">${escape(unsubscribe.label)}</a>`
    : '';
  return `<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(subject)}</title></head>
<body style="${STYLES.page}"><div style="${STYLES.card}">
<div style="${STYLES.brand}">Roshambo</div>
<div style="padding:8px 24px 16px">
<h1 style="font-size:24px;line-height:1.2">${escape(heading)}</h1>
<p>${escape(body)}</p>
${buttons.join('\n')}
<p style="${STYLES.small}">${escape(footnote)}${wayOut}</p>
</div></div></body></html>`;
}
