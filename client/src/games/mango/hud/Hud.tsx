import { deepEqual } from 'fast-equals';
import { type CSSProperties, memo } from 'react';
import { USE_SLOT } from '#shared/games/mango/buttons.ts';
import { ITEM_IDS, ITEMS, type ItemId } from '#shared/games/mango/items.ts';
import { useDevice } from '../../../input/device.ts';
import { nameOfPadButton } from '../../../input/gamepad.ts';
import { bindingsOf, useKeyChoices } from '../../../input/keymap.ts';
import { nameOfKey } from '../../../input/layout.ts';
import { formatClock, formatValue } from '../../../ui/format.ts';
import { LiveNumber, type LiveStore } from '../../../ui/live.tsx';
import { SeatBadge } from '../../../ui/SeatBadge.tsx';
import type { MatchHost } from '../../contract.ts';
import { TIN_BLUE } from '../art/colours.ts';
import { ITEM_LOOKS } from '../art/item-models.ts';
import { KEYMAP } from '../preferences.ts';
import './hud.css';
import { Jaws } from './Jaws.tsx';
import type { HudModel, LiveFigures, Standing } from './model.ts';

const HEART = 'M2 2h4v1h1v1h2V3h1V2h4v1h1v6h-1v1h-1v1h-1v1h-1v1h-1v1H9v1H7v-1H6v-1H5v-1H4v-1H3v-1H2V9H1V3h1z';
const TIN = 'M1 5c0-4 14-4 14 0s-14 4-14 0zm0 2.5c2 3 12 3 14 0V11c0 4-14 4-14 0z';
const SLOT_ICONS: Partial<Record<ItemId, string>> = {
  armaggedon: 'M7 4a6 6 0 1 0 0 12A6 6 0 0 0 7 4zm2 1l3-3 2 2-3 3zm5-5h2v2h-2z',
  shockwave:
    'M8 0a8 8 0 1 0 0 16A8 8 0 0 0 8 0zm0 2a6 6 0 1 1 0 12A6 6 0 0 1 8 2zm0 2.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z',
  highSpeed: 'M11 0L2 9h5l-2 7 9-10H9z',
  stopTime: 'M6 0h4v2H6zm2 2.5a6.7 6.7 0 1 0 0 13.4A6.7 6.7 0 0 0 8 2.5zM7 5h2v3h3v2H7z',
};
const STOCK_ITEMS = ITEM_IDS.filter((id) => ITEMS[id].kind === 'stock').sort(
  (a, b) => (ITEMS[a].slot ?? 0) - (ITEMS[b].slot ?? 0),
);

type Live = LiveStore<LiveFigures>;

const formatScore = (score: number) => formatValue(score, 'count');
const tinted = (colour: string) => ({ '--tint': colour }) as CSSProperties;

function Icon({ path, label }: { path: string | undefined; label?: string }) {
  return (
    <svg viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
      <path d={path} fill="currentColor" />
    </svg>
  );
}

// Most changes are to one part, so the others are memoised.

const Hearts = memo(({ lives }: { lives: number }) => (
  <span className="mango-hearts" role="img" aria-label={`Lives: ${lives}`}>
    {[...Array(lives).keys()].map((life) => (
      <Icon key={life} path={HEART} />
    ))}
  </span>
));

const StandingRow = memo(({ seat, name, badge, place, lives, isMe, live }: Standing & { live: Live }) => (
  <li className={isMe ? 'me' : undefined}>
    <span className="digits muted">{place}</span>
    <SeatBadge badge={badge} />
    <span className={lives === 0 ? 'clipped problem' : 'clipped'}>{name}</span>
    <LiveNumber live={live} pick={({ scores }) => scores[seat] ?? 0} format={formatScore} className="digits" />
  </li>
));

const Feed = memo(
  ({ news }: Pick<HudModel, 'news'>) => (
    <ul className="mango-news">
      {news.map(({ id, text }) => (
        <li key={id} className="clipped">
          {text}
        </li>
      ))}
    </ul>
  ),
  deepEqual,
);

const Stock = memo(({ stock, chosenSlot, host }: Pick<HudModel, 'stock' | 'chosenSlot'> & { host: MatchHost }) => {
  const device = useDevice();
  const bindings = bindingsOf(KEYMAP, useKeyChoices());
  return (
    <div className="mango-stock" data-device={device}>
      {STOCK_ITEMS.map((item, slot) => {
        const { keys = [], pad = [] } = bindings.find(({ id }) => id === `slot${slot + 1}`) ?? {};
        return (
          <button
            key={item}
            type="button"
            tabIndex={-1}
            className={chosenSlot === slot ? 'mango-plate chosen' : 'mango-plate'}
            style={tinted(ITEM_LOOKS[item].colour)}
            aria-label={ITEMS[item].title}
            disabled={!stock[slot]}
            onPointerDown={() => host.act(USE_SLOT, slot)}
          >
            <Icon path={SLOT_ICONS[item]} />
            {device !== 'touch' && (
              <small>{device === 'gamepad' ? nameOfPadButton(pad[0]) : nameOfKey(keys[0] ?? '')}</small>
            )}
          </button>
        );
      })}
    </div>
  );
}, deepEqual);

export function Hud({ hud, live, host }: { hud: HudModel; live: Live; host: MatchHost }) {
  const device = useDevice();
  const { clock, banner } = hud;
  return (
    <div className="mango-hud">
      {hud.isShmollux && <Jaws />}
      <div className="mango-corner">
        <div className="mango-plate mango-status">
          <LiveNumber
            live={live}
            pick={({ score }) => score}
            format={formatScore}
            className="mango-score digits"
            data-score
          />
          <Hearts lives={hud.lives} />
          <span className="mango-boxes digits" style={tinted(TIN_BLUE)}>
            <Icon path={TIN} label="Boxes left" />
            <LiveNumber live={live} pick={({ boxesLeft }) => boxesLeft} />
          </span>
          <LiveNumber
            live={live}
            pick={({ clockSeconds }) => clockSeconds}
            format={formatClock}
            className="mango-clock digits"
            style={tinted(ITEM_LOOKS.stopTime.colour)}
            data-urgent={clock.isUrgent}
            data-stopped={clock.isStopped}
          />
        </div>
        {hud.standings.length > 0 && (
          <ol className="mango-standings mango-plate" aria-label="Scores">
            {hud.standings.map((standing) => (
              <StandingRow key={standing.seat} {...standing} live={live} />
            ))}
          </ol>
        )}
      </div>
      <div className="mango-banner" role="status" style={banner ? tinted(banner.colour) : undefined}>
        {banner?.title && <strong>{banner.title}</strong>}
        {banner && <span>{banner.detail}</span>}
      </div>
      <Feed news={hud.news} />
      <div className="mango-foot">
        {hud.isShmollux && <p className="mango-plate problem">You are a Shmollux. Catch someone to win a life back.</p>}
        {hud.isMouseFree && device === 'keyboard' && <p className="mango-plate">Click to look with the mouse</p>}
        <ul className="mango-timers">
          {hud.timers.map(({ title, colour, seconds }) => (
            <li key={title} style={tinted(colour)}>
              {title} <span className="digits">{seconds}</span>
            </li>
          ))}
        </ul>
      </div>
      {!hud.isShmollux && <Stock stock={hud.stock} chosenSlot={hud.chosenSlot} host={host} />}
    </div>
  );
}
