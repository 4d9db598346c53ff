/** A random UUID. Browsers withhold `crypto.randomUUID` on plain http, as on a hall's wifi. */
export function newId(): string {
  const random = (): number => (crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16;
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) =>
    (place === 'x' ? random() : 8 + (random() % 4)).toString(16),
  );
}
