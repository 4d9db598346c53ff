import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { WriteButton } from './actions.js';

interface CopyProps {
  /** What it is, as in "Copy the link". */
  readonly what: string;
  readonly text: string;
}

/** Text to be pasted elsewhere. */
export function Copyable({ what, text }: CopyProps): JSX.Element {
  const box = useRef<HTMLParagraphElement>(null);
  const [outcome, setOutcome] = useState('');
  const copy = async (): Promise<void> => {
    if (box.current) getSelection()?.selectAllChildren(box.current);
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('✓ Copied');
    } catch {
      // Browsers give no clipboard to a page on plain http, as on a club's own wifi.
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else copies there.
      const copied = document.execCommand('copy');
      setOutcome(copied ? '✓ Copied' : 'It is selected, for you to copy.');
    }
  };
  return (
    <div class="copyable">
      <p ref={box}>{text}</p>
      <button type="button" onClick={() => void copy()}>
        Copy the {what}
      </button>
      <span role="status">{outcome}</span>
    </div>
  );
}

export function saveFile(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
}

export interface DownloadProps {
  readonly title: string;
  readonly xlsx: () => Promise<Response>;
  readonly csv: () => Promise<Response>;
}

/** A plain link cannot carry the key, so the file is fetched first. */
export function Downloads({ title, xlsx, csv }: DownloadProps): JSX.Element {
  const button = (words: string, extension: string, read: typeof csv): JSX.Element => (
    <WriteButton
      label={`${title}: ${words}`}
      write={async () => (await read()).blob()}
      then={(file) => {
        saveFile(file, `${title}.${extension}`);
      }}
    >
      {words}
    </WriteButton>
  );
  return (
    <div class="downloads">
      <b>{title}</b>
      {button('Excel', 'xlsx', xlsx)}
      {button('CSV', 'csv', csv)}
    </div>
  );
}
