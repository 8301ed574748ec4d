import { useEffect, useState } from 'react';

declare global {
  interface Navigator {
    /** Chromium only, and only on secure pages. */
    keyboard?: { getLayoutMap: () => Promise<ReadonlyMap<string, string>> };
  }
}

const SYMBOLS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
  IntlBackslash: '<',
  IntlRo: 'ろ',
  IntlYen: '¥',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
};

/** Names physical keys by what they type: as seen when pressed, as the browser says, or else as on a US keyboard. */
export function useKeyLabels(): (code: string) => string {
  const [typed, setTyped] = useState<Record<string, string>>({});

  useEffect(() => {
    navigator.keyboard?.getLayoutMap().then(
      (layout) => setTyped((seen) => ({ ...Object.fromEntries(layout), ...seen })),
      // Refused inside a frame, where presses still tell.
      () => undefined,
    );

    function learn({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
      if (shiftKey || altKey || ctrlKey || metaKey || !/^\S$/u.test(key) || code.startsWith('Numpad')) return;
      setTyped((seen) => (seen[code] === key ? seen : { ...seen, [code]: key }));
    }
    addEventListener('keydown', learn, true);
    return () => removeEventListener('keydown', learn, true);
  }, []);

  return (code) => {
    const letter = typed[code];
    if (!letter) return SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
    // The capital of ß is two letters, and on no key.
    return letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;
  };
}
