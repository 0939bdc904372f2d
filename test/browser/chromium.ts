import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const BUILT = fileURLToPath(new URL('../../dist/playground', import.meta.url));

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

function findChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const path = process.env.CHROMIUM ?? found;
  if (path === undefined)
    throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return path;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
