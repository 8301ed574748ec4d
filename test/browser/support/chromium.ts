import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

// The headless shell is the same engine without a window's own pages to draw, so it is much quicker.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

const onPath = NAMES.flatMap((name) =>
  (process.env.PATH ?? '').split(delimiter).map((directory) => join(directory, name)),
).find((path) => existsSync(path));

/** With no Chromium named or on the PATH, Playwright uses the one that `npx playwright install` fetches. */
export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM_PATH ?? onPath,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    // Without a graphics card, emulating one is far slower than drawing in software.
    '--disable-gpu',
  ],
};
