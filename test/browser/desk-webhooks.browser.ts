import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { eventually } from '../support/eventually.js';
import { foundClub } from '../support/club.js';
import { useServer } from '../support/server.js';
import { answer, inspect, press, see, useChromium } from './chromium.js';

const server = useServer({ HEADTABLE_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const open = useChromium(server);

const received = [];
const receiver = createServer(async (request, response) => {
  received.push([await text(request), request.headers]);
  response.end();
});
afterAll(() => void receiver.close().closeAllConnections());

test('a webhook is added, tested, sent again, switched off and removed at the desk', async () => {
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const club = await foundClub(server);
  const stored = async () => (await club.api.get(`${club.path}/webhooks`)).items;
  const desk = await open(`/desk/club/webhooks#key=${club.api.key}`);
  await press(desk, 'Add a webhook');
  await desk
    .getByLabel('Its address')
    .fill(`http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`);
  await desk.getByLabel('Tell it everything').uncheck();
  await desk.getByLabel('A night finishes').check();
  await press(desk, 'Add it');
  const secret = await desk.locator('.copyable p').textContent();
  expect(await stored()).toMatchObject([{ types: ['NightFinished'] }]);
  await inspect(desk, 'desk-webhooks');

  await press(desk, 'Test it');
  await press(desk, 'Send a test');
  await see(desk, 'It arrived');
  expect(new Webhook(secret).verify(received[0][0], received[0][1])).toMatchObject({
    clubId: club.id,
  });
  await press(desk, 'Send again');
  await eventually(() => expect(received).toHaveLength(2));
  await press(desk, 'Close');

  await press(desk, 'Change');
  await press(desk, 'Save');
  await see(desk, 'Nothing was changed');
  await press(desk, 'Close');
  await press(desk, 'Switch it off');
  await see(desk, 'It is switched off');
  await press(desk, 'Remove');
  await answer(desk);
  await eventually(async () => expect(await stored()).toEqual([]));
});
