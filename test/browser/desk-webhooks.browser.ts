import { beforeEach, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { startReceiver } from '../notifications/receiver.js';
import { eventually } from '../support/eventually.js';
import { foundClub } from '../support/club.js';
import { useServer } from '../support/server.js';
import {
  PHONE,
  answer,
  expectTexts,
  inspect,
  linkOf,
  press,
  see,
  useChromium,
} from './chromium.js';

const server = useServer({ HEADTABLE_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const open = useChromium(server);

let receiver;
beforeEach(async () => {
  receiver = await startReceiver();
});

const address = (path: string) => `${receiver.url}/${path}`;

test('a webhook is added, tested, sent again, switched off and removed at the desk', async () => {
  const club = await foundClub(server);
  const stored = async () => (await club.api.get(`${club.path}/webhooks`)).items;
  const desk = await open(`/desk/club/webhooks#key=${club.api.key}`);
  await press(desk, 'Add a webhook');
  await desk.getByLabel('Its address').fill(receiver.url);
  await desk.getByLabel('Tell it everything').uncheck();
  await desk.getByLabel('A night finishes').check();
  await press(desk, 'Add it');
  const secret = await desk.locator('.copyable p').textContent();
  expect(await stored()).toMatchObject([{ types: ['NightFinished'] }]);
  await inspect(desk, 'desk-webhooks');

  await press(desk, 'Test it');
  await press(desk, 'Send a test');
  await see(desk, 'It arrived');
  const [{ body, headers }] = receiver.messages;
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({
    clubId: club.id,
  });
  await press(desk, 'Send again');
  await eventually(() => expect(receiver.messages).toHaveLength(2));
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

async function deskWithWebhook() {
  const club = await foundClub(server);
  const { id } = await club.api.post(`${club.path}/webhooks`, { url: address('old') });
  const desk = await open(`/desk/club/webhooks#key=${club.api.key}`, PHONE);
  await see(desk, address('old'));
  const stored = async () => (await club.api.get(`${club.path}/webhooks`)).items;
  return { club, desk, stored, path: `/v1/webhooks/${id}`, link: await linkOf(desk) };
}

test('choosing other news keeps an address that was changed meanwhile', async () => {
  const { club, desk, stored, path } = await deskWithWebhook();
  await press(desk, 'Change');
  await desk.getByLabel('Tell it everything').uncheck();
  await desk.getByLabel('A night finishes').check();
  await club.api.patch(path, { url: address('new') });
  await press(desk, 'Save');

  await see(desk, 'It is told 1 kind of news');
  expect(await stored()).toMatchObject([{ url: address('new'), types: ['NightFinished'] }]);
});

test('the list follows what the page was not told of', async () => {
  const { club, desk, path } = await deskWithWebhook();
  await club.api.patch(path, { active: false });
  await see(desk, 'It is switched off');
});

test('a removal whose answer was lost is no failure', async () => {
  const { desk, link } = await deskWithWebhook();
  await press(desk, 'Remove');
  link.state = 'deaf';
  await answer(desk);
  await eventually(() => expect(link.writes).not.toEqual([]));
  link.state = 'up';

  await eventually(() => expect(link.writes.length).toBeGreaterThan(1));
  await expectTexts(desk.getByText(address('old')), []);
  await press(desk, 'Add a webhook');
  await expectTexts(desk.getByRole('alertdialog'), []);
});

test.each(['is there', 'was removed'])(
  'a form that is opened again after a lost answer leaves one webhook, if the first %s',
  async (fate) => {
    const { club, desk, stored, link } = await deskWithWebhook();
    const add = async () => {
      await press(desk, 'Add a webhook');
      await desk.getByLabel('Its address').fill(address('new'));
      await press(desk, 'Add it');
    };
    link.state = 'deaf';
    await add();
    await see(desk, 'It is safe to try again');
    link.state = 'up';
    await press(desk, 'Close');
    if (fate === 'was removed') {
      const { id } = (await stored()).find(({ url }) => url === address('new'));
      await club.api.delete(`/v1/webhooks/${id}`);
    }
    await add();

    await see(desk, 'The other program needs this secret');
    expect(await stored()).toHaveLength(2);
  },
);

test('a slow save does not close the form that was opened after it', async () => {
  const { desk, link } = await deskWithWebhook();
  await press(desk, 'Change');
  await desk.getByLabel('Its address').fill(address('new'));
  link.delayMs = 2000;
  await press(desk, 'Save');
  await press(desk, 'Close');
  await press(desk, 'Change');
  await desk.getByLabel('Tell it everything').uncheck();
  await desk.getByLabel('A night finishes').check();

  await see(desk, address('new'));
  link.delayMs = 0;
  await press(desk, 'Save');
  await see(desk, 'It is told 1 kind of news');
});
