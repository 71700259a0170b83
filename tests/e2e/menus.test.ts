import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, test } from 'vitest';
import { Action } from '#shared/games/minefield/moves.ts';
import { expectFitForAll } from '../support/accessibility.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM } from '../support/browser.ts';
import { PHONE } from '../support/browser-player.ts';
import { DelayingProxy } from '../support/delaying-proxy.ts';
import { liveTable } from '../support/hands.ts';
import { BoardOnPage } from '../support/minefield-page.ts';
import { createParty, TestPlayer, until } from '../support/party.ts';
import { gamesDealing, openSide, SIDES, WALLED_BOARD } from '../support/rigged.ts';
import { Venue } from '../support/venue.ts';

const PAD = { A: 0, B: 1, Start: 9, Down: 13 } as const;

describe.skipIf(!CHROMIUM)('menus and notices (needs Chromium)', () => {
  const venue = new Venue({ start: () => TestArcade.start({}, gamesDealing({ minefield: WALLED_BOARD })) });

  test('on a phone, every menu passes axe and fits the screen', async () => {
    const player = await venue.admit(PHONE);
    const friend = await venue.arcade.guest('W'.repeat(20));
    const code = await createParty(friend);
    await player.page.goto(`${venue.url}party/${code}`);
    await player.sees('You are invited');
    await expectFitForAll(player.page);
    for (const [path, landmark] of Object.entries({
      '': 'Join a party',
      settings: 'Default keys',
      replays: 'Choose a file',
      nowhere: 'Nothing here',
    })) {
      await player.page.goto(venue.url + path);
      await player.sees(landmark);
      await expectFitForAll(player.page);
    }

    await player.host(venue.url, 'Ann', 'Minefield');
    const rival = (await TestPlayer.join(friend, player.code, venue.arcade)).startFrames();
    rival.send({ type: 'chat', text: '<img src=x onerror=alert(1)>' });
    rival.send({ type: 'ready', isReady: true });
    await player.sees('<img src=x onerror=alert(1)>');
    await expectFitForAll(player.page);
    await player.press(`Mute ${friend.player.name}`);
    await player.sees('Nobody has said anything yet.');

    // The card is for the device in use.
    await player.page.getByRole('region', { name: 'Controls' }).getByText('Tap', { exact: true }).waitFor();
    await player.press('Start');
    await player.isInControlOf('minefield');
    await player.press('Menu');
    await expectFitForAll(player.page);
    await player.press('Resume');
    for (const side of ['left', 'right'] as const) {
      await openSide(player, 0, side);
      rival.act(Action.Reveal, SIDES[side]);
    }
    await player.seesResults();
    await expectFitForAll(player.page);
    rival.close();

    await player.page.goto(`${venue.url}replays/${liveTable(player.code).id}`);
    await player.button('Race this').waitFor();
    await expectFitForAll(player.page);
  });

  test('someone alone on a new server is playing after one click', async () => {
    const player = await venue.admit();
    await player.page.goto(venue.url);
    await player.page
      .getByRole('article', { name: 'Minefield' })
      .getByRole('button', { name: 'With strangers' })
      .click();
    await player.isInControlOf('minefield');
    await player.sees('Rookie bot 2');
  });

  test('a gamepad alone gets from the home page into a match, and in and out of its menu', async () => {
    const player = await venue.admit();
    const { page } = player;
    await page.addInitScript(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      Object.assign(navigator, { getGamepads: () => [{ buttons, axes: [0, 0, 0, 0] }] });
    });
    const tap = (button: number) =>
      page.evaluate(async (index) => {
        for (const pressed of [true, false]) {
          Object.assign(navigator.getGamepads()[0]?.buttons[index] ?? {}, { pressed });
          await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        }
      }, button);
    async function reachAndPress(name: string): Promise<void> {
      await until(async () => {
        await tap(PAD.Down);
        return player.button(name).evaluate((button) => button === document.activeElement);
      });
      await tap(PAD.A);
    }
    await page.goto(venue.url);
    await player.button('With friends: Minefield').waitFor();
    await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
    await reachAndPress('Pick a level: Minefield');
    await player.button('Start').waitFor();
    await reachAndPress('Start');
    await player.isInControlOf('minefield');
    await tap(PAD.Start);
    await player.button('Resume').waitFor();
    await tap(PAD.B);
    await player.isInControlOf('minefield');
  });

  test('the lobby shows the level that is picked, and leads to practice on it', async () => {
    const player = await venue.admit();
    const { page } = player;
    await player.host(venue.url, 'Ann', 'Minefield');
    await player.pick('Hard');
    const picture = page.locator('.preview img[src*="/hard-"]');
    await picture.evaluate((image: HTMLImageElement) => image.decode());
    const [tab] = await Promise.all([page.waitForEvent('popup'), page.getByText('Practise this level').click()]);
    await new BoardOnPage(tab).shows('mines', /^99$/);
  });

  test('settings are kept across visits', async () => {
    const player = await venue.admit();
    await player.page.goto(`${venue.url}settings`);
    await player.pick('Violet');
    await player.page.getByRole('slider', { name: 'Music' }).fill('25');
    await player.host(venue.url, 'Ann', 'Minefield');
    await player.page.getByRole('img', { name: 'hexagon' }).waitFor();
    await player.page.goto(`${venue.url}settings`);
    await expect.poll(() => player.page.getByRole('slider', { name: 'Music' }).inputValue()).toBe('25');
  });

  test('a setting that is changed in the moment of leaving the page is kept', async () => {
    const { page } = await venue.admit();
    await page.goto(`${venue.url}settings`);
    const violet = page.getByRole('radio', { name: 'Violet', exact: true });
    await violet.waitFor();
    // This transaction never ends, so it holds up the page's own until the page has gone.
    await page.evaluate(`new Promise((resolve) => {
      indexedDB.open('tricade-items').onsuccess = ({ target }) => {
        const store = target.result.transaction('items', 'readwrite').objectStore('items');
        const spin = () => resolve((store.get('none').onsuccess = spin));
        spin();
      };
    }).then(() => {})`);
    await violet.click();
    await page.reload();
    await expect.poll(() => violet.isChecked()).toBe(true);
  });

  test('a party that is gone, a second tab, a silent link and a restart each say so', async () => {
    const proxy = await DelayingProxy.start(venue.arcade.port, { roundTripMs: 0, jitterMs: 0 });
    const player = await venue.admit();
    async function findsNoParty(): Promise<void> {
      await player.page.goto(`${proxy.url}party/AAAAAA`);
      await player.sees('Party not found');
    }
    // A visitor is told before they are asked for a name.
    await findsNoParty();

    const link = await player.host(proxy.url, 'Ann', 'Minefield');
    const secondTab = await player.page.context().newPage();
    await secondTab.goto(player.page.url());
    await player.sees('You have opened this party in another tab.');
    await secondTab.close();
    await player.press('Play here');
    await player.sees(link);
    await player.page.getByRole('alert').waitFor({ state: 'detached' });

    proxy.fallSilent(Number.POSITIVE_INFINITY);
    await player.sees('Reconnecting');
    proxy.fallSilent(0);
    await player.page.getByRole('alert').waitFor({ state: 'detached' });

    await venue.arcade.restart(() => player.sees('The arcade is restarting'));
    await player.page.getByRole('alert').waitFor({ state: 'detached' });
    await player.press('Start');
    await player.isInControlOf('minefield');
    await findsNoParty();
    proxy.close();
  });

  test('behind a proxy that drops WebSockets, the page names the cause', async () => {
    const proxy = createServer(({ url: path, method, headers }, response) => {
      const { upgrade, connection, ...kept } = headers;
      const onward = request({ port: venue.arcade.port, host: '127.0.0.1', path, method, headers: kept }, (answer) => {
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
      });
      response.req.pipe(onward);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const player = await venue.admit();
    await player.page.goto(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`);
    await player.openLobby('Minefield');
    await player.sees('WebSocket blocked');
    proxy.close().closeAllConnections();
  });

  test('a browser without WebGL is told so', async () => {
    const player = await venue.admit();
    await player.page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      Object.assign(HTMLCanvasElement.prototype, {
        getContext(this: HTMLCanvasElement, kind: string, options: unknown) {
          return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
        },
      });
    });
    await player.host(venue.url, 'Ann', 'Minefield');
    await player.press('Start');
    await player.sees('The games need WebGL 2');
  });
});
