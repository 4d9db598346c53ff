import currencies from 'currency-codes/data.js';
import type { JSX } from 'preact';
import { type Entries, Field, type Options } from './form.js';

export const CURRENCIES: Options = currencies
  .map(({ code, currency }) => [code, `${currency} (${code})`] as const)
  .sort(([, one], [, other]) => one.localeCompare(other));

/** ISO 4217's digits, in which the API counts. Intl's differ: it gives the forint none. */
function digitsOf(currency: string): number {
  return currencies.find(({ code }) => code === currency)?.digits ?? 2;
}

export function money(minorUnits: number, currency: string): string {
  const digits = digitsOf(currency);
  const amount = minorUnits / 10 ** digits;
  return amount.toLocaleString([], {
    style: 'currency',
    currency,
    ...(!Number.isInteger(amount) && { minimumFractionDigits: digits }),
  });
}

interface Props {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
  readonly currency: string;
  /** In minor units. */
  readonly value?: number | null;
  readonly required?: boolean;
}

/** She types dollars, and `moneyIn` reads cents. */
export function MoneyField({ label, hint, currency, value, ...input }: Props): JSX.Element {
  const unit = 10 ** digitsOf(currency);
  return (
    <Field label={`${label} (${currency})`} hint={hint}>
      <input
        {...input}
        type="number"
        inputMode="decimal"
        min={0}
        step={1 / unit}
        defaultValue={typeof value === 'number' ? String(value / unit) : ''}
      />
    </Field>
  );
}

export function moneyIn({ number }: Entries, name: string, currency: string): number | undefined {
  const amount = number(name);
  return amount === undefined ? undefined : Math.round(amount * 10 ** digitsOf(currency));
}
