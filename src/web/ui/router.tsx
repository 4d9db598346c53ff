import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** The parts of the address after the page's name. A trailing slash adds none. */
export function pathParts(): string[] {
  return location.pathname.split('/').filter(Boolean).slice(1);
}

/** Shows another screen of this page. With `replace`, Back skips the present one. */
export function goTo(address: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

/** The path's parts, kept up to date. Plain links that begin with `root` do not load the page again. */
export function usePath(root: string): string[] {
  const [path, setPath] = useState(pathParts);
  useEffect(() => {
    const listening = new AbortController();
    const read = (): void => {
      setPath(pathParts());
    };
    const follow = (event: MouseEvent): void => {
      const address = (event.target as Element)
        .closest('a:not([target], [download])')
        ?.getAttribute('href');
      const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
      if (!address?.startsWith(root) || elsewhere) return;
      event.preventDefault();
      goTo(address, { replace: address === location.pathname });
    };
    addEventListener('popstate', read, listening);
    addEventListener('click', follow, listening);
    read();
    return () => {
      listening.abort();
    };
  }, [root]);
  return path;
}

/** State within a screen. Back undoes each change of it, and a reload keeps it. */
export function useStep<Step>(first: Step): [Step, (step: Step) => void] {
  const current = (): Step => (history.state as Step | null) ?? first;
  const [step, setStep] = useState(current);
  useEffect(() => {
    const read = (): void => {
      setStep(current());
    };
    addEventListener('popstate', read);
    return () => {
      removeEventListener('popstate', read);
    };
  }, []);
  const take = (next: Step): void => {
    history.pushState(next, '');
    setStep(next);
  };
  return [step, take];
}

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly { address: string; title: string; current: boolean }[];
}

export function Tabs({ label, tabs }: TabsProps): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ address, title, current }) => (
        <a key={address} href={address} aria-current={current && 'page'}>
          {title}
        </a>
      ))}
    </nav>
  );
}
