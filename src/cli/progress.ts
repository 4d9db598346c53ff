const EVERY_MS = 2000;

/** Gives a way to say how far a run has got. A short run says nothing. */
export function progressReporter(): (text: string) => void {
  let due = performance.now() + EVERY_MS;
  return (text) => {
    if (performance.now() < due) return;
    due = performance.now() + EVERY_MS;
    console.error(`  ${text}...`);
  };
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
