import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../../client/index.js';
import { markFigure } from '../../../games/figures.js';
import type {
  HouseRule,
  HouseRules,
  OwnMark,
  Preset,
  RuleValue,
  RuleValues,
} from '../../games/house-rules.js';
import { gameOf } from '../../games/list.js';
import { DialogButton } from '../../ui/dialog.js';
import { FieldError } from '../../ui/errors.js';
import { Choice, type Entries, TextField, Tick } from '../../ui/form.js';
import { say } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import type { SeasonProps } from '../context.js';
import { MarkFields, marksIn } from './mark-fields.js';

function presetOf({ game, rules }: Models['Season']): Preset | undefined {
  const { presets } = gameOf(game).houseRules;
  return presets.find(({ preset }) => preset === (rules as RuleValues).preset) ?? presets[0];
}

/** A season shows only the rules that it was given. */
export function rulesInFull(season: Models['Season']): RuleValues {
  return { ...presetOf(season)?.values, ...season.rules };
}

/** The server refuses this too, but in terms of fields that are on other tabs. */
function checkDroppedMarks(season: Models['Season'], kept: readonly OwnMark[]): void {
  const marks = (rulesInFull(season).marks ?? []) as OwnMark[];
  for (const [index, { key, name }] of marks.entries()) {
    if (kept.some((mark) => mark.key === key)) continue;
    const field = `rules.marks.${index}.name`;
    const prize = season.prizes?.find(({ mark }) => mark === key);
    if (prize)
      throw new FieldError(
        field,
        `The prize “${prize.name}” goes by “${name}”. Change that first, under Prizes.`,
      );
    if (season.ranking.rankBy?.includes(markFigure(key)))
      throw new FieldError(
        field,
        `The table is ranked by “${name}”. Change that first, under Ranking.`,
      );
  }
}

export function SeasonRules({ client, club, season, onChanged }: SeasonProps): JSX.Element {
  const { houseRules } = gameOf(season.game);
  const { Sheet } = houseRules;
  const [chosen, choose] = useState<Preset>();
  const { preset, values = {} } = chosen ?? presetOf(season) ?? {};
  const save = (entries: Entries): Promise<unknown> => {
    const rules = { preset, ...rulesIn(entries, houseRules, values) };
    checkDroppedMarks(season, marksIn(entries, 'rules.marks'));
    return client.changeSeason({ season: season.id }, { rules } as Models['SeasonChanges']);
  };
  return (
    <section class="card">
      <h2>House rules</h2>
      <p>{say('A night')} that has started keeps the rules that it started with.</p>
      <WriteForm submit="Save the rules" edits write={save} then={onChanged}>
        {houseRules.presets.length > 1 && (
          <Choice
            name="preset"
            label="Start from the usual rules where"
            hint="Choosing again resets everything below but your own marks."
            value={preset}
            options={houseRules.presets.map((each) => [each.preset ?? '', say(each.title ?? '')])}
            onChoose={(name) => {
              choose(houseRules.presets.find((each) => each.preset === name));
            }}
          />
        )}
        <RuleFields
          key={chosen?.preset}
          houseRules={houseRules}
          values={
            chosen ? { ...chosen.values, marks: rulesInFull(season).marks } : rulesInFull(season)
          }
        />
      </WriteForm>
      {Sheet && (
        <DialogButton words="Print a sheet of our rules">
          {() => <Sheet club={club} season={season} />}
        </DialogButton>
      )}
    </section>
  );
}

export function RuleFields({
  houseRules,
  values,
}: {
  houseRules: HouseRules;
  values: RuleValues;
}): JSX.Element {
  return (
    <>
      {houseRules.groups.map(({ title, rules }) => (
        <fieldset key={title} class="fields">
          <legend>{title}</legend>
          {rules.map((rule) => (
            <RuleField key={rule.name} rule={rule} value={values[rule.name] ?? null} />
          ))}
        </fieldset>
      ))}
    </>
  );
}

function RuleField({ rule, value }: { rule: HouseRule; value: RuleValue }): JSX.Element {
  const field = {
    name: `rules.${rule.name}`,
    label: say(rule.label),
    hint: rule.hint && say(rule.hint),
  };
  if (rule.kind === 'marks') {
    const marks = (value ?? []) as OwnMark[];
    // The rows start afresh after a save, which gives the new ones their keys.
    return <MarkFields key={marks.map(({ key }) => key).join()} {...field} marks={marks} />;
  }
  const text = [(value as string | number[] | null) ?? []].flat().join(', ');
  if (rule.kind === 'choice')
    return (
      <Choice
        {...field}
        options={rule.options.map(([option, words]) => [option, say(words)])}
        value={text}
      />
    );
  if (rule.kind === 'numbers') return <TextField {...field} value={text} required />;
  if (rule.kind === 'flag') {
    return (
      <Tick name={field.name} checked={value === true}>
        {field.label}
      </Tick>
    );
  }
  return <TextField {...field} type="number" value={text} required={rule.kind === 'number'} />;
}

/** In one order, as the server gives a mark's in another. */
const MARK_PARTS = ['key', 'name', 'dice'];

/** Those that differ from `base`, which supplies the rest. */
export function rulesIn(entries: Entries, { groups }: HouseRules, base: RuleValues): RuleValues {
  const given = groups
    .flatMap(({ rules }) => rules)
    .map((rule) => [rule.name, valueIn(entries, rule)] as const);
  return Object.fromEntries(
    given.filter(
      ([name, value]) =>
        JSON.stringify(value, MARK_PARTS) !== JSON.stringify(base[name], MARK_PARTS),
    ),
  );
}

function valueIn(entries: Entries, { name, kind }: HouseRule): RuleValue {
  const { text, number, ticked } = entries;
  const field = `rules.${name}`;
  if (kind === 'marks') return marksIn(entries, field);
  if (kind === 'flag') return ticked(field);
  if (kind === 'choice') return text(field);
  if (kind === 'numbers')
    return text(field)
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(Number);
  return number(field) ?? null;
}
