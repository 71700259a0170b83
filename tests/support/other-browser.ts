// Firefox and WebKit as Debian ships them, on a screen of their own, through WebDriver. Playwright drives neither.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Builder, By, type WebDriver, type WebElement } from 'selenium-webdriver';
import { onTestFinished } from 'vitest';
import { scratchFolder, startDaemon } from './daemons.ts';
import { until } from './party.ts';
import { findProgram } from './programs.ts';
import { freePort } from './server-process.ts';

const WINDOW = { width: 1100, height: 760 };
const XVFB = findProgram('Xvfb');

export interface Engine {
  name: string;
  /** Undefined where it is not installed. */
  driver: string | undefined;
  capabilities: object;
  env?: Record<string, string>;
}

const FIREFOX = findProgram('firefox-esr', 'firefox');

export const ENGINES: readonly Engine[] = [
  {
    name: 'Firefox',
    driver: XVFB && FIREFOX && findProgram('geckodriver'),
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { binary: FIREFOX } },
  },
  {
    name: 'WebKit',
    driver: XVFB && findProgram('WebKitWebDriver'),
    capabilities: { browserName: 'MiniBrowser' },
    // Without it, a canvas that is drawn in software stays blank.
    env: { WEBKIT_DISABLE_DMABUF_RENDERER: '1' },
  },
];

/** Answers with the display's name. */
async function startScreen(): Promise<string> {
  const size = `${WINDOW.width}x${WINDOW.height}x24`;
  const screen = spawn(XVFB ?? '', ['-displayfd', '1', '-screen', '0', size, '-nolisten', 'tcp']);
  onTestFinished(() => void screen.kill());
  const [number] = await once(screen.stdout, 'data');
  return `:${String(number).trim()}`;
}

/** Moving between the arcade's screens loads no page, so this hears all that follows a visit. */
const KEEP_ERRORS = `
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => errors.push(violatedDirective));
  console.error = (...parts) => errors.push(parts.join(' '));`;

/** One person at such a browser, until the test ends. */
export class OtherBrowser {
  readonly driver: WebDriver;
  private readonly name: string;

  private constructor(name: string, driver: WebDriver) {
    this.name = name;
    this.driver = driver;
  }

  static async open({ name, driver: program = '', capabilities, env }: Engine, url: string): Promise<OtherBrowser> {
    const port = await freePort();
    const settings = { PATH: process.env.PATH, HOME: scratchFolder(), DISPLAY: await startScreen(), ...env };
    await startDaemon([program, `--port=${port}`, '--host=127.0.0.1'], port, settings);
    const driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
    onTestFinished(() => driver.quit());
    await driver
      .manage()
      .window()
      .setRect({ x: 0, y: 0, ...WINDOW });
    return new OtherBrowser(name, driver).visit(url);
  }

  async visit(url: string): Promise<this> {
    await this.driver.get(url);
    await this.driver.executeScript(KEEP_ERRORS);
    return this;
  }

  find(selector: string): Promise<WebElement> {
    return until(async () => (await this.driver.findElements(By.css(selector)))[0]);
  }

  /** A button, a link or a choice, by the words on it. */
  async press(words: string): Promise<void> {
    const isNamed = `(@aria-label="${words}" or normalize-space()="${words}") and not(@disabled)`;
    const path = By.xpath(`//*[(self::button or self::a or self::label) and ${isNamed}]`);
    const control = await until(async () => (await this.driver.findElements(path))[0]);
    // A bar that stays in place may lie over the window's edge.
    await this.driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', control);
    await control.click();
  }

  async sees(words: string): Promise<void> {
    await until(async () =>
      (await this.driver.executeScript<string>('return document.body.innerText')).includes(words),
    );
  }

  /** Also saved in the folder that `PICTURES` names, if it names one. */
  async picture(screen: string): Promise<Uint8Array> {
    const png = Buffer.from(await this.driver.takeScreenshot(), 'base64');
    const { PICTURES } = process.env;
    if (PICTURES) writeFileSync(`${PICTURES}/${screen}-${this.name.toLowerCase()}.png`, png);
    return png;
  }

  errors(): Promise<string[]> {
    return this.driver.executeScript('return errors');
  }
}
