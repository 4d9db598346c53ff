import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Smaller text could not be read across a room. */
const SMALLEST_PERCENT = 55;
const STEP_PERCENT = 5;

interface Props {
  readonly class: string;
  /** It is fitted again when this changes. */
  readonly content: unknown;
  readonly children: ComponentChildren;
}

/** Makes its text smaller until it fits. Its own size must come from the layout, not the text. */
export function ShrinkToFit({ content, children, ...box }: Props): JSX.Element {
  const inner = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const text = inner.current;
    if (!text?.parentElement) return undefined;
    const frame = text.parentElement;
    const overflows = (): boolean =>
      text.scrollWidth > text.clientWidth || text.offsetHeight > frame.clientHeight + 1;
    const fit = (): void => {
      text.style.fontSize = '';
      for (let size = 100; size > SMALLEST_PERCENT && overflows();) {
        size -= STEP_PERCENT;
        text.style.fontSize = `${size}%`;
      }
    };
    const observer = new ResizeObserver(fit);
    observer.observe(frame);
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  }, [content]);
  return (
    <div {...box}>
      <div ref={inner}>{children}</div>
    </div>
  );
}

/** One line, which is cut short only if it is too long even at the smallest size. */
export function FittedLine({ text }: { text: string }): JSX.Element {
  return (
    <ShrinkToFit class="fitted-line" content={text}>
      <bdi>{text}</bdi>
    </ShrinkToFit>
  );
}
