import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { type Browser, type Locator, type Page, chromium } from 'playwright-core';
import { eventually } from '../client/device.js';

export const PHONE = { width: 390, height: 760 };
export const LAPTOP = { width: 1280, height: 800 };
export const TELEVISION = { width: 1920, height: 1080 };

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}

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

export function press(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('button', { name, exact: true }).click();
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
