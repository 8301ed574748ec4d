function writeText(text: string): Promise<void> {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    className: 'fixed top-0 opacity-0',
  });
  document.body.append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied ? Promise.resolve() : Promise.reject(new Error('The browser refused to copy.'));
}

// GraphiQL's Copy buttons call `navigator.clipboard`, which a page on plain http lacks.
if (!isSecureContext) Object.assign(navigator, { clipboard: { writeText } });
