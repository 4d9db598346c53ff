import { render } from 'preact';
import { Dialog } from './dialog.js';
import { type Warning, warningWords } from './errors.js';

interface Answers {
  readonly title?: string;
  readonly yes?: string;
  /** Null for a message that only needs to be read. */
  readonly no?: string | null;
}

/** Puts a question over whatever is open, and gives the place of her answer. Closing it gives 0. */
export function choose(
  title: string,
  question: string,
  answers: readonly (string | null | undefined)[],
): Promise<number> {
  const root = document.createElement('div');
  return new Promise((resolve) => {
    const answer = (place: number) => () => {
      render(null, root);
      resolve(place);
    };
    render(
      <Dialog title={title} question onClose={answer(0)}>
        <p class="lines">{question}</p>
        <div class="buttons">
          {answers.map(
            (words, place) =>
              words && (
                <button
                  key={place}
                  class={place === answers.length - 1 ? 'primary' : undefined}
                  onClick={answer(place)}
                >
                  {words}
                </button>
              ),
          )}
        </div>
      </Dialog>,
      root,
    );
  });
}

/** Closing it is a no. */
export async function ask(
  question: string,
  { title = 'Are you sure?', yes = 'Yes', no = 'No, go back' }: Answers = {},
): Promise<boolean> {
  return (await choose(title, question, [no, yes])) === 1;
}

export function tell(title: string, message: string): void {
  void ask(message, { title, yes: 'OK', no: null });
}

/** Whether a write that the server has warned about is to stand. With no warnings it is. */
export async function acceptWarnings(
  { warnings = [] }: { warnings?: readonly Warning[] },
  answers?: Answers,
): Promise<boolean> {
  if (warnings.length === 0) return true;
  const question = warningWords(warnings);
  return ask(question, {
    title: 'Is that right?',
    yes: 'Yes, keep it',
    no: 'No, change it',
    ...answers,
  });
}

/** For when the form that would have shown them is going away. */
export function tellWarnings({ warnings = [] }: { warnings?: readonly Warning[] }): void {
  if (warnings.length > 0) tell('Saved, but please check', warningWords(warnings));
}
