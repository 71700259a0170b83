import { type Browser, chromium, type Page } from 'playwright-core';
import { findProgram } from './programs.ts';

export const CHROMIUM = process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
/** The whole browser spends most of a second on each player's window, so its shell is used where there is one. */
const HEADLESS_SHELL = process.env.CHROMIUM ?? findProgram('chromium-headless-shell') ?? CHROMIUM;

/** WebGL is drawn in software, so that it runs on any machine. */
const ARGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'];

export function launchBrowser(...moreArgs: string[]): Promise<Browser> {
  return chromium.launch({ executablePath: HEADLESS_SHELL, args: [...ARGS, ...moreArgs] });
}

/** For benchmarks, and for a page that locks the pointer, which the headless shell answers with an endless stream of moves. */
export function launchWholeBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: CHROMIUM, args: ARGS });
}

/** Saves a screenshot in the folder that `PICTURES` names, if it names one. */
export async function keepPicture(page: Page, name: string): Promise<void> {
  const { PICTURES } = process.env;
  const fileName = `${name.toLowerCase().replace(/\W+/g, '-')}-${page.viewportSize()?.width}.png`;
  if (PICTURES) await page.screenshot({ path: `${PICTURES}/${fileName}` });
}
