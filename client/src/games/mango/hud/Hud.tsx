import { deepEqual } from 'fast-equals';
import { memo } from 'react';
import { USE_SLOT } from '#shared/games/mango/buttons.ts';
import { ITEM_IDS, ITEMS } from '#shared/games/mango/items.ts';
import { type Device, useDevice } from '../../../input/device.ts';
import { nameOfPadButton } from '../../../input/gamepad.ts';
import { bindingsOf, useKeyChoices } from '../../../input/keymap.ts';
import { nameOfKey } from '../../../input/layout.ts';
import { PALETTE } from '../../../palette.ts';
import { LiveNumber, type LiveStore } from '../../../ui/live.tsx';
import type { MatchHost } from '../../contract.ts';
import { ITEM_LOOKS } from '../art/item-models.ts';
import { KEYMAP } from '../preferences.ts';
import { styleOfPart } from '../scene/split.ts';
import './hud.css';
import { Icon, tinted } from './Icon.tsx';
import { EYE, SLOT_ICONS } from './icons.ts';
import type { HudModel, LiveFigures, PaneModel } from './model.ts';
import { Scores } from './Scores.tsx';

const STOCK_ITEMS = ITEM_IDS.filter((id) => ITEMS[id].kind === 'stock').sort(
  (a, b) => (ITEMS[a].slot ?? 0) - (ITEMS[b].slot ?? 0),
);

interface Surroundings {
  live: LiveStore<LiveFigures>;
  host: MatchHost;
}

/** The key or the pad's button for an action, in the corner of its button on the screen. */
function KeyName({ action, device }: { action: string; device: Device }) {
  const { keys = [], pad = [] } = bindingsOf(KEYMAP, useKeyChoices()).find(({ id }) => id === action) ?? {};
  if (device === 'touch') return null;
  return <small>{device === 'gamepad' ? nameOfPadButton(pad[0]) : nameOfKey(keys[0] ?? '')}</small>;
}

type StockProps = Pick<PaneModel, 'seat' | 'stock' | 'chosenSlot'> & { device: Device; host: MatchHost };

const Stock = memo(
  ({ seat, stock, chosenSlot, device, host }: StockProps) => (
    <div className="mango-stock">
      {STOCK_ITEMS.slice(0, stock.length).map((item, slot) => (
        <button
          key={item}
          type="button"
          tabIndex={-1}
          className={chosenSlot === slot ? 'mango-plate mango-button chosen' : 'mango-plate mango-button'}
          style={tinted(ITEM_LOOKS[item].colour)}
          aria-label={ITEMS[item].title}
          disabled={!stock[slot]}
          onPointerDown={() => host.act(USE_SLOT, slot, seat)}
        >
          <Icon path={SLOT_ICONS[item]} />
          <KeyName action={`slot${slot + 1}`} device={device} />
        </button>
      ))}
    </div>
  ),
  deepEqual,
);

function PaneHud({ pane, isShared, live, host }: Surroundings & { pane: PaneModel; isShared: boolean }) {
  const lastUsed = useDevice();
  const device = !pane.hasKeys ? 'gamepad' : isShared && lastUsed === 'gamepad' ? 'keyboard' : lastUsed;
  const { seat, notice } = pane;
  return (
    <div className={isShared ? 'mango-pane shared' : 'mango-pane'} style={styleOfPart(pane.part)}>
      <div className="mango-hud" data-view={pane.view} data-hands={device} data-minimap={pane.hasMinimap}>
        <Scores pane={pane} live={live} />
        <button
          type="button"
          tabIndex={-1}
          className="mango-plate mango-button mango-view"
          aria-label="Change the view"
          // A click would not come while another finger is on the stick.
          onPointerDown={pane.changeView}
        >
          <Icon path={EYE} />
          <KeyName action="view" device={device} />
        </button>
        <div className="mango-notice" role="status" style={notice ? tinted(notice.colour) : undefined}>
          {notice?.title && <strong>{notice.title}</strong>}
          {notice && <span>{notice.detail}</span>}
        </div>
        <ul className="mango-timers">
          {pane.timers.map(({ title, colour, seconds }) => (
            <li key={title} style={tinted(colour)}>
              {title} <span className="digits">{seconds}s</span>
            </li>
          ))}
          {pane.isFinale && pane.lives > 0 && (
            <li style={tinted(PALETTE.action)}>
              Carrying <LiveNumber live={live} pick={({ seats }) => seats[seat]?.loadPoints ?? 0} className="digits" />
            </li>
          )}
        </ul>
        <Stock seat={seat} stock={pane.stock} chosenSlot={pane.chosenSlot} device={device} host={host} />
      </div>
    </div>
  );
}

export function Hud({ hud, live, host }: Surroundings & { hud: HudModel }) {
  return hud.map((pane) => (
    <PaneHud key={`${pane.part.left} ${pane.part.top}`} pane={pane} isShared={hud.length > 1} live={live} host={host} />
  ));
}
