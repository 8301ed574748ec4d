/** The fills that buttons, badges and notices share, each with text that can be read on it. */
export const TONES = {
  plain: 'border-line bg-surface text-text',
  gold: 'border-ink bg-gold text-ink',
  red: 'border-ink bg-red text-ink',
  blue: 'border-ink bg-blue text-ink',
  green: 'border-ink bg-green text-ink',
} as const;

export type Tone = keyof typeof TONES;
