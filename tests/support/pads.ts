import type { Locator } from 'playwright-core';
import type { BrowserPlayer } from './browser-player.ts';

const BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'L3',
  'R3',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;
type PadButton = (typeof BUTTONS)[number];

/** A focus that has not arrived by then is going round in circles. */
const MOST_MOVES = 60;

/** Each change lasts whole frames, so that the page sees it exactly once however slowly it draws. */
const MOCK = `{
  const frame = () => new Promise(requestAnimationFrame);
  const ports = [null, null, null, null, null];
  navigator.getGamepads = () => ports;
  globalThis.pads = {
    async plug(port, isIn) {
      const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
      ports[port] = isIn ? { id: 'Pad', index: port, mapping: 'standard', axes: [0, 0, 0, 0], buttons } : null;
      dispatchEvent(new Event(isIn ? 'gamepadconnected' : 'gamepaddisconnected'));
    },
    async hold(port, held, axes = [0, 0, 0, 0]) {
      await frame();
      ports[port].buttons.forEach((button, index) => (button.pressed = held.includes(index)));
      ports[port].axes = axes;
    },
    async tap(port, button) {
      await pads.hold(port, [button]);
      await pads.hold(port, []);
      await frame();
    },
  };
}`;

/** Mocked gamepads on one page, known by their ports. */
export class Pads {
  private readonly player: BrowserPlayer;

  private constructor(player: BrowserPlayer) {
    this.player = player;
  }

  /** Call it before a page loads. As in a real browser, each load starts with no pad showing. */
  static async prepare(player: BrowserPlayer): Promise<Pads> {
    await player.page.addInitScript(MOCK);
    return new Pads(player);
  }

  /** It settles once the page is listening. */
  async plug(...ports: number[]): Promise<void> {
    const { page } = this.player;
    for (const port of ports) await page.evaluate(`pads.plug(${port}, true)`);
    await page.evaluate(`new Promise((resolve) => {
      const { getGamepads } = navigator;
      navigator.getGamepads = () => (resolve(), (navigator.getGamepads = getGamepads)());
    })`);
  }

  async unplug(port: number): Promise<void> {
    await this.player.page.evaluate(`pads.plug(${port}, false)`);
  }

  /** Holds just these, until the next call. `axes` are the left stick's x and y, and then the right's. */
  async hold(port: number, buttons: readonly PadButton[], axes = [0, 0, 0, 0]): Promise<void> {
    await this.player.page.evaluate(`pads.hold(${port}, [${buttons.map((name) => BUTTONS.indexOf(name))}], [${axes}])`);
  }

  async tap(port: number, button: PadButton): Promise<void> {
    await this.player.page.evaluate(`pads.tap(${port}, ${BUTTONS.indexOf(button)})`);
  }

  /** In the lobby: plugs in a pad for the page's own player at port 0, and lets this many friends join on the next. */
  async seatSharers(count: number): Promise<void> {
    await this.plug(...Array(count + 1).keys());
    await this.player.page.evaluate('document.activeElement?.blur()');
    for (let port = 0; port <= count; port++) {
      await this.tap(port, 'A');
      if (port > 0) await this.player.sees(`Pad ${port + 1}`);
    }
  }

  /** Steers the focus to a control with the D-pad, as someone who can see the screen would. */
  async reach(control: Locator, port = 0): Promise<void> {
    await control.waitFor();
    const tried = new Set<string>();
    for (let moves = 0; moves < MOST_MOVES; moves++) {
      const ways = await control.evaluate(waysTo);
      if (!ways) return;
      const way =
        ways.buttons.find((each) => !tried.has(`${ways.from} ${each}`)) ?? ways.buttons[moves % ways.buttons.length];
      tried.add(`${ways.from} ${way}`);
      await this.tap(port, way as PadButton);
    }
    throw new Error(`A pad cannot reach ${control}`);
  }

  async press(control: Locator, port = 0): Promise<void> {
    await this.reach(control, port);
    await this.tap(port, 'A');
  }

  /** Into a text field, on the keyboard that the page shows. */
  async type(field: Locator, text: string): Promise<void> {
    await this.press(field);
    const key = (name: string) =>
      this.player.page.getByRole('dialog').last().getByRole('button', { name, exact: true });
    await this.press(key('Clear'));
    for (const letter of text) await this.press(key(letter));
    await this.tap(0, 'B');
  }
}

interface Placed {
  ownerDocument: { activeElement: Placed };
  matches(selector: string): boolean;
  getBoundingClientRect(): { x: number; y: number; width: number; height: number };
}

/** It runs in the page. Null if the target has the focus, and otherwise the ways to try, the likeliest first. */
function waysTo(target: Placed): { from: string; buttons: string[] } | null {
  const focused = target.ownerDocument.activeElement;
  if (focused === target) return null;
  const [from, to] = [focused.getBoundingClientRect(), target.getBoundingClientRect()];
  const right = to.x + to.width / 2 - from.x - from.width / 2;
  const down = to.y + to.height / 2 - from.y - from.height / 2;
  // On a list or a slider, left and right would change its value.
  const sideways = focused.matches('select, [type=range]') ? {} : { Left: -right / 4, Right: right / 4 };
  const ranked = Object.entries({ Up: -down, Down: down, ...sideways }).sort((a, b) => b[1] - a[1]);
  return { from: `${Math.round(right)} ${Math.round(down)}`, buttons: ranked.map(([button]) => button) };
}
