/**
 * Something that a command takes on trust, such as that its key is still valid. The statement that
 * stores the command checks it, which saves a query beforehand.
 */
export interface Premise {
  readonly check: PremiseCheck;
  /** Sent as JSON, with a field for each of the check's columns. */
  readonly facts: object;
  /** Set by the store once the command's outcome stands, even if that is a refusal. */
  confirmed: boolean;
}

/** The premises of one kind of stream must all have the same. */
export interface PremiseCheck {
  /** Names and SQL types. */
  readonly columns: string;
  /** True while the row `premise` holds. It must take no lock. */
  readonly condition: string;
}

/** The command changed nothing. Its sender should check the premise by herself, and send it again without. */
export class UnconfirmedPremise extends Error {}

/** A query for the streams that have a false premise in the JSON parameter. */
export function doubtedSql({ columns, condition }: PremiseCheck, parameter: number): string {
  return `SELECT stream FROM json_to_recordset($${parameter}::json) AS premise (stream uuid, ${columns})
    WHERE (${condition}) IS NOT TRUE`;
}
