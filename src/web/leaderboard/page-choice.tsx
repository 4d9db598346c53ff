import type { JSX } from 'preact';

export interface PageOption {
  readonly address: string;
  readonly title: string;
  readonly current: boolean;
}

interface Props {
  readonly label: string;
  readonly pages: readonly PageOption[];
}

/** Leads to one of more pages than tabs have room for. */
export function PageChoice({ label, pages }: Props): JSX.Element {
  return (
    <select
      class="page-choice"
      aria-label={label}
      autocomplete="off"
      value={pages.find(({ current }) => current)?.address}
      onChange={({ currentTarget }) => {
        location.assign(currentTarget.value);
      }}
    >
      {pages.map(({ address, title }) => (
        <option key={address} value={address}>
          {title}
        </option>
      ))}
    </select>
  );
}
