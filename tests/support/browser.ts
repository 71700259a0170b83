import { type Browser, chromium } from 'playwright-core';
import { findProgram } from './programs.ts';

export const CHROMIUM = process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');

/** Draws WebGL in software, so that it runs on any machine. */
export function launchBrowser(...moreArgs: string[]): Promise<Browser> {
  return chromium.launch({
    executablePath: CHROMIUM,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...moreArgs],
  });
}
