const DOUBLE_TAP_MS = 500;
const CONTROLS = 'a, button, input, label, select, summary';

interface Tap {
  control: Element;
  label: string | null;
  box: DOMRect;
  at: number;
}

function covers({ left, right, top, bottom }: DOMRect, { clientX, clientY }: PointerEvent): boolean {
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** Keeps the second tap of a double tap from a control that has just taken the place of the first one's. */
export function ignoreStrayTaps(): void {
  let first: Tap | undefined;
  let stray: PointerEvent | undefined;

  function onPointerDown(event: PointerEvent): void {
    stray = undefined;
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    if (!control) return;
    const isSecond = first && event.timeStamp - first.at < DOUBLE_TAP_MS && covers(first.box, event);
    if (isSecond && (control !== first?.control || control.textContent !== first.label)) {
      stray = event;
      event.stopPropagation();
    } else {
      first = {
        control,
        label: control.textContent,
        box: control.getBoundingClientRect(),
        at: event.timeStamp,
      };
    }
  }

  function onClick(event: MouseEvent): void {
    // `detail` is 0 for a key. It counts a mouse's clicks, but not every phone's taps.
    if (!stray || event.detail < (stray.pointerType === 'mouse' ? 2 : 1)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
  // A touch that turns into a scroll was no tap.
  addEventListener('pointercancel', () => (first = undefined), true);
}
