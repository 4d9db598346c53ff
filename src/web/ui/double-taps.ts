const SAME_PRESS_MS = 500;
const SAME_PLACE_PX = 24;
const CONTROLS = 'button, a, summary, [type=checkbox], [type=radio]';

/** Fired at a control whose tap was ignored. */
export const IGNORED_TAP = 'ignoredtap';

interface Press {
  readonly control: Element;
  readonly time: number;
  /** Null for the keyboard. */
  readonly place: { x: number; y: number } | null;
}

/**
 * Ignores the second half of a double tap, whatever the first has put under the thumb.
 * Within `data-repeats`, as on a keypad, two quick taps on one button are two presses.
 */
export function ignoreDoubleTaps(): void {
  let place: Press['place'] = null;
  let last: Press | undefined;

  // A label passes its click on to its box, and not every browser passes the place on with it.
  addEventListener('pointerdown', ({ clientX: x, clientY: y }) => (place = { x, y }), true);
  addEventListener('keydown', () => (place = null), true);
  addEventListener(
    'click',
    (event) => {
      const control = (event.target as Element).closest(CONTROLS);
      // Enter in a text box clicks its form's button, and quick typing is no double tap.
      if (!control || !event.isTrusted || (!place && control !== document.activeElement)) return;
      const press = { control, time: event.timeStamp, place };
      if (last && isSecondHalf(last, press)) {
        event.preventDefault();
        event.stopImmediatePropagation();
        control.dispatchEvent(new Event(IGNORED_TAP, { bubbles: true }));
      } else {
        last = press;
      }
    },
    true,
  );
}

function isSecondHalf(first: Press, second: Press): boolean {
  if (second.time - first.time > SAME_PRESS_MS) return false;
  if (first.control === second.control) return !second.control.closest('[data-repeats]');
  if (!first.place || !second.place) return false;
  const { x, y } = first.place;
  return Math.hypot(second.place.x - x, second.place.y - y) < SAME_PLACE_PX;
}
