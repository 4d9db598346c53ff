import { afterEach, expect } from '@jest/globals';
import { createClient } from '../../src/client/index.js';
import { Pad } from '../../src/web/games/bunko/scorepad/pad.js';
import { Device, storageOver } from '../client/device.js';
import type { Api } from '../support/api.js';
import { eventually } from '../support/eventually.js';

const phones: Phone[] = [];
afterEach(() => phones.splice(0).forEach((phone) => phone.closePage()));

/** The scorepad without a browser. */
export class Phone extends Device {
  pad: Pad;
  closePage = () => {};

  constructor(
    private readonly night: string,
    private readonly cards: Api[],
  ) {
    super(cards[0]);
    phones.push(this);
  }

  /** Opens a table's card in place of the page that was open. */
  scan(table: number) {
    this.closePage();
    const page = new AbortController();
    const { connection } = this.client;
    const client = createClient({
      ...connection,
      key: this.cards[table - 1].key,
      fetch: (url, init) =>
        connection.fetch(url, { ...init, signal: AbortSignal.any([page.signal, init.signal]) }),
    });
    const storage = storageOver(this.saved);
    const pad = (this.pad = new Pad(client, this.night, table, storage));
    pad.wake();
    this.closePage = () => {
      // A page that is gone hears no answers and saves nothing.
      storage.setItem = storage.removeItem = () => {};
      page.abort();
      pad.sleep();
      pad.outbox.close();
    };
  }

  async ready() {
    await eventually(() => expect(this.pad.ready).toBe(true));
  }

  tap(...outcomes) {
    for (const outcome of outcomes) {
      expect([this.pad.ready, this.pad.view.takesEntries]).toEqual([true, true]);
      this.pad.enter({ outcome });
    }
  }
}
