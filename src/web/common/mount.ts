import { type VNode, render } from 'preact';

export function mount(page: VNode): void {
  render(page, document.getElementById('page') ?? document.body);
  // A new key in the fragment does not load the page again by itself.
  addEventListener('hashchange', () => {
    location.reload();
  });
}
