import { type Browser, chromium, type Page } from 'playwright-core';
import { findProgram } from './programs.ts';

/** The headless shell comes first, since the whole browser spends most of a second on each player's window. */
export const CHROMIUM =
  process.env.CHROMIUM ?? findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');

/** Draws WebGL in software, so that it runs on any machine. */
export function launchBrowser(...moreArgs: string[]): Promise<Browser> {
  return chromium.launch({
    executablePath: CHROMIUM,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...moreArgs],
  });
}

/** Saves a screenshot in the folder that `PICTURES` names, if it names one. */
export async function keepPicture(page: Page, name: string): Promise<void> {
  const { PICTURES } = process.env;
  const fileName = `${name.toLowerCase().replace(/\W+/g, '-')}-${page.viewportSize()?.width}.png`;
  if (PICTURES) await page.screenshot({ path: `${PICTURES}/${fileName}` });
}
