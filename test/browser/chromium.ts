import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { Browser, Locator, Page } from 'playwright-core';
import { eventually } from '../support/eventually.js';
import { importOnce } from '../support/import-once.js';

const { chromium } = await importOnce('playwright-core');

export const PHONE = { width: 390, height: 760 };
export const LAPTOP = { width: 1280, height: 800 };
export const TELEVISION = { width: 1920, height: 1080 };

function findChromium() {
  // The shell has no windows of its own to draw, and so takes far less of the processor.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}

const PAST_DOUBLE_TAP = `{
  let pointer, last;
  addEventListener('pointermove', (event) => (pointer = event), true);
  addEventListener('pointerup', (event) => (last = event), true);
  window.pastDoubleTap = () =>
    !last ||
    performance.now() - last.timeStamp > 520 ||
    (last.target === pointer.target
      ? !!pointer.target.closest('[data-repeats]')
      : Math.hypot(last.x - pointer.x, last.y - pointer.y) > 30);
}`;

/** Each page is a device of its own. A script error or a breach of the policy fails the test. */
export function useChromium(server: { url: string }) {
  let browser: Browser;
  const faults: string[] = [];

  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (address: string, viewport = LAPTOP) => {
    const context = await browser.newContext({ viewport, locale: 'en-US', baseURL: server.url });
    await context.addInitScript(PAST_DOUBLE_TAP);
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(String(error.stack)));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    page.on('request', (request) => {
      if (!request.url().startsWith(server.url)) faults.push(`Asked for ${request.url()}`);
    });
    page.on('dialog', (question) => void question.accept());
    await page.goto(address);
    return page;
  };
}

type Within = Page | Locator;

function button(within: Within, name: string | RegExp) {
  return within.getByRole('button', { name, exact: true });
}

/** The pages take a second press in the same place within half a second for a slip. */
async function aimAt(control: Locator) {
  await control.hover();
  while (!(await control.page().evaluate('pastDoubleTap()'))) await setTimeout(50);
}

export async function click(control: Locator) {
  await aimAt(control);
  await control.click();
}

export function press(within: Within, name: string | RegExp) {
  return click(button(within, name));
}

export function followLink(within: Within, name: string | RegExp) {
  return click(within.getByRole('link', { name, exact: true }));
}

/** Two taps on the same spot, whatever the first one puts there. */
export async function pressTwice(within: Within, name: string | RegExp, apartMs = 200) {
  const control = button(within, name);
  await aimAt(control);
  const { x, y, width, height } = await control.boundingBox();
  // Each is given its time, so that a busy machine does not draw them apart.
  const device = await control.page().context().newCDPSession(control.page());
  const at = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 } as const;
  const first = Date.now();
  for (const after of [0, apartMs]) {
    await setTimeout(Math.max(0, first + after - Date.now()));
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await device.send('Input.dispatchMouseEvent', {
        type,
        ...at,
        timestamp: (first + after) / 1000,
      });
  }
  await device.detach();
}

export function chooseFile(page: Page, csv: string) {
  const file = { name: 'club.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) };
  return page.locator('[type=file]').setInputFiles(file);
}

/** Answers the question that the page has put. */
export function answer(page: Page, words: string | RegExp = /^Yes/) {
  return press(page.getByRole('alertdialog'), words);
}

/** As when another tab is in front, or the phone sleeps. */
export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate(`
    Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));`);
}

/** A page's way to the API. Feeds that are already open are not touched: `setOffline` is for those. */
export async function linkOf(page: Page) {
  const link = {
    /** How long each request takes to arrive. */
    delayMs: 0,
    /** `deaf` delivers each write and loses its answer. `hung` neither delivers nor fails. */
    state: 'up' as 'up' | 'down' | 'deaf' | 'hung',
    /** Those that reached the server, as `POST /v1/…`. A dry run is no write. */
    writes: [] as string[],
  };
  await page.route('**/v1/**', async (route) => {
    const { state, delayMs } = link;
    const method = route.request().method();
    if (state === 'hung') return;
    if (state === 'down') return route.abort();
    await setTimeout(delayMs);
    if (method === 'GET') return route.continue();
    const { pathname, searchParams } = new URL(route.request().url());
    if (!searchParams.has('dryRun')) link.writes.push(`${method} ${pathname}`);
    if (state === 'up') return route.continue();
    await route.fetch();
    return route.abort();
  });
  return link;
}

export async function expectAccessible(page: Page) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })(); null`);
  const violations: axe.Result[] = await page.evaluate(
    `axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)`,
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)])).toEqual([]);
}

/** Checks a screen at laptop and phone size: nothing sticks out, and axe finds nothing serious. */
export async function inspect(page: Page, name: string) {
  const before = page.viewportSize();
  const whole = (await page.locator('dialog[open]').count()) === 0;
  for (const [device, size] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    await page.setViewportSize(size);
    await photograph(page, `${name}-${device}`, whole);
    const tooWide = `[document.documentElement, ...document.querySelectorAll('dialog')]
      .some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)`;
    expect({ name, device, tooWide: await page.evaluate(tooWide) }).toEqual({
      name,
      device,
      tooWide: false,
    });
  }
  await expectAccessible(page);
  await page.setViewportSize(before);
}

export function see(within: Page | Locator, text: string | RegExp) {
  return within.getByText(text).first().waitFor();
}

export function expectTexts(locator: Locator, texts: unknown[]) {
  return eventually(async () => expect(await locator.allTextContents()).toEqual(texts.map(String)));
}

export function expectPoints(within: Page | Locator, ...points: number[]) {
  return expectTexts(within.locator('.points'), points);
}

export async function tap(pad: Page, ...outcomes: string[]) {
  for (const outcome of outcomes) await press(pad, new RegExp(`^${outcome} `));
}

/** With SCREENSHOTS set to a folder, the tests leave pictures there to be looked at. */
export async function photograph(page: Page, name: string, fullPage = true) {
  const folder = process.env.SCREENSHOTS;
  if (folder)
    await page.screenshot({ path: join(folder, `${name}.png`), fullPage, animations: 'disabled' });
}
