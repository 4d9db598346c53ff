import type { Client } from '../../client/index.js';
import { USUAL_WORDS, type Words } from '../../games/words.js';
import { useRead } from './cache.js';
import { useStored } from './storage.js';
import { speak } from './words.js';

/** Has a page that knows only its night speak the club's words. They are kept, for a reload without signal. */
export function useWordsOfNight(client: Client, night: string): void {
  const [kept, keep] = useStored<Words>('localStorage', 'words', USUAL_WORDS);
  const { value } = useRead({
    name: 'words',
    of: { night },
    load: async () => {
      const words = await client.readWords({ night });
      keep(() => words);
      return words;
    },
  });
  speak(value ?? kept);
}
