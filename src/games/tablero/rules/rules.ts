export interface TableroRules {
  /** Glassfuls for each side. */
  readonly stake: number;
  readonly tournament: boolean;
  readonly muggins: boolean;
}

export const CASUAL: TableroRules = { stake: 16, tournament: false, muggins: false };

/** Lays each set of choices over those before it: a season's, a night's, a match's. */
export function resolveRules(...layers: readonly Partial<TableroRules>[]): TableroRules {
  return layers.reduce<TableroRules>((rules, layer) => ({ ...rules, ...layer }), CASUAL);
}

/** Why these rules cannot be played together, if they cannot. */
export function clashIn(rules: TableroRules): string | undefined {
  return rules.tournament && rules.muggins
    ? 'Tournament rules forbid Muggins. Set muggins or tournament to false.'
    : undefined;
}
