import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Button } from '#shared/games/worminator/controls.ts';
import { SEAT_KEPT_MS } from '#shared/protocol/party-link.ts';
import { CHROMIUM } from '../support/browser.ts';
import { type BrowserPlayer, PHONE } from '../support/browser-player.ts';
import { passTimeUntil } from '../support/clock.ts';
import { BAD_WIFI, DelayingProxy } from '../support/delaying-proxy.ts';
import { Fingers } from '../support/fingers.ts';
import { heroAt, liveSeat, liveTable } from '../support/hands.ts';
import { TestPlayer, until } from '../support/party.ts';
import { step } from '../support/step.ts';
import { Venue } from '../support/venue.ts';

const TEN_MINUTES_MS = 600_000;
const SILENCE_MS = 15_000;
const LOCKED_MS = 30_000;

describe.skipIf(!CHROMIUM)('a host and five friends, on a phone, on bad Wi-Fi and late (needs Chromium)', () => {
  const venue = new Venue();

  test('spend one evening on one link, and every line has delay', async () => {
    const broadband = await DelayingProxy.start(venue.arcade.port, { roundTripMs: 60, jitterMs: 10 });
    const badWifi = await DelayingProxy.start(venue.arcade.port, BAD_WIFI);
    const others: TestPlayer[] = [];
    onTestFinished(() => {
      for (const closing of [...others, broadband, badWifi]) closing.close();
    });
    const open = async (screen?: typeof PHONE) => (await venue.admit(screen)).drawSlowly();
    const [host, phone, wifi, late] = await Promise.all([open(), open(PHONE), open(), open()]);
    await host.host(broadband.url, 'Host', 'Minefield');
    const { code } = host;

    const names = ({ page }: BrowserPlayer) => page.locator('.member-name').allInnerTexts();
    const onServer = (name: string) => {
      const { table, seat } = liveSeat(code, name);
      return { matchId: table.id, seat, held: table.referee.match.controls[seat]?.held, hero: heroAt(table, seat) };
    };
    const placeOf = (name: string) => {
      const { matchId, seat, hero } = onServer(name);
      return { matchId, seat, weapons: hero?.weapons, tally: hero?.tally };
    };

    async function start(starter: BrowserPlayer, ...friends: BrowserPlayer[]): Promise<void> {
      for (const other of others) other.send({ type: 'ready', isReady: true });
      await Promise.all(friends.map((friend) => friend.press('Ready')));
      await starter.press('Start');
    }

    await step('four friends open the link from one address and type a name', async () => {
      await Promise.all([
        phone.join(`${broadband.url}party/${code}`, 'Phone'),
        wifi.join(`${badWifi.url}party/${code}`, 'Wifi'),
      ]);
      // They are in first, so that one of them is the host's heir.
      await Promise.all([phone, wifi].map((friend) => friend.button('Ready').waitFor()));
      for (const name of ['Di', 'Ed'])
        others.push(await TestPlayer.join(await venue.arcade.guest(name), code, broadband));
      await expect.poll(async () => (await names(wifi)).sort()).toEqual(['Di', 'Ed', 'Host', 'Phone', 'Wifi']);
    });

    await step('all get the countdown of Minefield, and the same results', async () => {
      const pages = [host, phone, wifi];
      others[0]?.playAsBot();
      await start(host, phone, wifi);
      await Promise.all(pages.map(({ page }) => page.getByRole('timer').waitFor()));
      await Promise.all(pages.map((player) => player.isInControlOf('minefield')));
      await passTimeUntil(() => liveTable(code).isOver, TEN_MINUTES_MS);
      others[0]?.stopFrames();
      await Promise.all(pages.map((player) => player.seesResults()));
      const [first, ...rest] = await Promise.all(
        pages.map(({ page }) => page.locator('.podium-name, .podium-place').allInnerTexts()),
      );
      expect(first?.slice(0, 2)).toEqual(['Di', '1st']);
      expect(rest).toEqual([first, first]);
    });

    await step('in Worminator the phone runs, jumps and fires at once, upright and on its side', async () => {
      await host.press('Lobby');
      await host.pick('Worminator');
      await start(host, phone, wifi);
      await Promise.all([host, phone, wifi].map((player) => player.isInControlOf('worminator')));
      const { page } = phone;
      const fingers = await Fingers.on(page);
      for (const size of [PHONE.viewport, { width: 844, height: 390 }]) {
        await page.setViewportSize(size as { width: number; height: number });
        await page.touchscreen.tap(200, 200);
        await fingers.holdControls({ x: -0.8, y: 0 }, 'Jump', 'Fire');
        await until(() => onServer('Phone').held === (Button.Left | Button.Jump | Button.Fire));
        await fingers.lift();
        await until(() => onServer('Phone').held === 0);
      }
    });

    await step('the player on bad Wi-Fi sees their ping, and keeps their place through a silence', async () => {
      expect(Number.parseInt(await wifi.button('Menu').innerText(), 10)).toBeGreaterThan(100);
      await wifi.page.keyboard.down('ArrowLeft');
      await until(() => onServer('Wifi').held === Button.Left);
      const before = placeOf('Wifi');
      badWifi.fallSilent(SILENCE_MS);
      await Promise.all([
        until(() => onServer('Wifi').held === 0),
        wifi.sees('Reconnecting'),
        host.sees(/Away: .*Wifi/),
      ]);
      await wifi.page.keyboard.up('ArrowLeft');
      await wifi.isInControlOf('worminator');
      expect(placeOf('Wifi')).toEqual(before);
    });

    await step('the late friend opens the same link, and is in the match at once', async () => {
      await late.join(`${broadband.url}party/${code}`, 'Late');
      await late.isInControlOf('worminator');
      expect(onServer('Late').hero).toMatchObject({ status: 'playing', isLatecomer: true });
    });

    await step(
      'a reload and a locked phone cost nothing, and a key that is down in a tab that is left is let go',
      async () => {
        const before = ['Host', 'Phone'].map(placeOf);
        const screen = await phone.page.context().newCDPSession(phone.page);
        // A locked phone runs no script.
        await screen.send('Debugger.enable');
        await screen.send('Debugger.pause');
        const unlocked = sleep(LOCKED_MS).then(() => screen.send('Debugger.disable'));
        await host.page.reload();
        await host.isInControlOf('worminator');
        await host.sees(/Away: .*Phone/);

        await late.page.keyboard.down('ArrowLeft');
        await until(() => onServer('Late').held === Button.Left);
        await late.page.evaluate(() => dispatchEvent(new Event('blur')));
        await until(() => onServer('Late').held === 0);
        await late.page.keyboard.up('ArrowLeft');

        await unlocked;
        await until(() => Object.values(others[0]?.lobby.members ?? {}).every(({ isAway }) => !isAway));
        await phone.isInControlOf('worminator');
        expect(['Host', 'Phone'].map(placeOf)).toEqual(before);
        expect(Object.keys(others[0]?.lobby.members ?? {})).toHaveLength(6);
      },
    );

    await step('the host closes the tab in mid-match: it is scored, and the heir starts another game', async () => {
      await host.press('Menu');
      await host.press('End round');
      await host.press('End it');
      await host.pick('Minefield');
      await start(host, phone, wifi, late);
      await host.isInControlOf('minefield');
      const tab = await host.openTab();
      await host.page.close();
      const heirId = await until(() => {
        const { hostId, members } = (others[0] as TestPlayer).lobby;
        return members[hostId]?.name !== 'Host' && hostId;
      });
      const heir = { Phone: phone, Wifi: wifi }[others[0]?.lobby.members[heirId]?.name ?? ''] as BrowserPlayer;
      await heir.isTold('You are now the host.');
      others[0]?.startFrames();
      await passTimeUntil(() => liveTable(code).isOver, TEN_MINUTES_MS);
      others[0]?.stopFrames();
      await heir.seesResults();

      await heir.press('Lobby');
      await heir.pick('Mango Quest');
      await late.close();
      await tab.page.goto(`${broadband.url}party/${code}`);
      await start(heir, tab, heir === phone ? wifi : phone);
      await heir.isInControlOf('mango');
    });

    await step('a friend who never returns loses the seat', async () => {
      const isKept = () => Object.values(others[0]?.lobby.members ?? {}).some(({ name }) => name === 'Late');
      expect(isKept()).toBe(true);
      await passTimeUntil(() => !isKept(), 2 * SEAT_KEPT_MS);
    });
  });
});
