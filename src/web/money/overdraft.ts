import type { Models } from '../../client/index.js';
import { FieldError } from '../ui/errors.js';
import type { Entries } from '../ui/form.js';
import { money, moneyIn } from '../ui/money.js';

/** The question to put first, if the form's `amount` is more than the kitty holds. */
export function askIfOverdrawn(
  form: Entries,
  { kitty, currency }: Pick<Models['Accounts'], 'kitty' | 'currency'>,
): string | undefined {
  try {
    const amount = moneyIn(form, 'amount', currency);
    if (!amount || amount <= kitty) return undefined;
    return `The kitty holds only ${money(kitty, currency)}. Take ${money(amount, currency)} from it anyway?`;
  } catch (error) {
    // Saving shows what is wrong with the sum.
    if (error instanceof FieldError) return undefined;
    throw error;
  }
}
