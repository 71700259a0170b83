import { memo } from 'react';
import { formatClock, formatValue } from '#shared/format.ts';
import { LiveNumber, type LiveStore, liveRef } from '../../../ui/live.tsx';
import { SeatBadge } from '../../../ui/SeatBadge.tsx';
import { BOX_BLUE } from '../art/colours.ts';
import { ITEM_LOOKS } from '../art/item-models.ts';
import { Icon, tinted } from './Icon.tsx';
import { BOX, CROWN, HEART, SHMIXMAN } from './icons.ts';
import type { LiveFigures, PaneModel, Standing } from './model.ts';

type Live = LiveStore<LiveFigures>;

const formatScore = (score: number) => formatValue(score, 'count');
const scoreOf = (seat: number) => (figures: LiveFigures) => figures.seats[seat]?.score ?? 0;

// Most changes are to one part, so the others are memoised.

const Hearts = memo(({ lives }: { lives: number }) => (
  <span className="mango-hearts" role="img" aria-label={`Lives: ${lives}`}>
    {[...Array(lives).keys()].map((life) => (
      <Icon key={life} path={HEART} />
    ))}
  </span>
));

const Run = memo(({ seat, live }: { seat: number; live: Live }) => {
  const fill = liveRef(
    live,
    ({ seats }) => seats[seat]?.runShare ?? 0,
    (bar: HTMLElement, share) => bar.style.setProperty('--share', String(share)),
  );
  return (
    <>
      <Icon path={BOX} label="Boxes are multiplied by" />
      <LiveNumber live={live} pick={({ seats }) => seats[seat]?.multiplier ?? 1} format={(times) => `×${times}`} />
      <span ref={fill} className="mango-run" />
    </>
  );
});

const StandingRow = memo(({ live, ...standing }: Standing & { live: Live }) => (
  <li className={standing.isMe ? 'me' : undefined}>
    <span className="digits muted">{standing.place}</span>
    <SeatBadge badge={standing.badge} />
    <span className={standing.isShmollux ? 'clipped problem' : 'clipped'}>{standing.name}</span>
    <span className="mango-wanted digits">
      {standing.isHunted && <Icon path={SHMIXMAN} label="Shmixman" />}
      {standing.bounty > 0 && <Icon path={CROWN} label="Bounty" />}
      {standing.bounty > 0 && standing.bounty}
    </span>
    <LiveNumber live={live} pick={scoreOf(standing.seat)} format={formatScore} className="digits" />
  </li>
));

/** The player's score, lives and clock, and under them everyone's places. */
export function Scores({ pane, live }: { pane: PaneModel; live: Live }) {
  const { seat, counts, lives, clock, standings } = pane;
  return (
    <div className="mango-corner">
      <div className="mango-plate mango-status">
        <LiveNumber live={live} pick={scoreOf(seat)} format={formatScore} className="mango-score digits" data-score />
        <Hearts lives={counts === 'role' ? 0 : lives} />
        {counts === 'role' ? (
          <strong className={lives > 0 ? undefined : 'problem'}>{lives > 0 ? 'Shmixman' : 'Hunter'}</strong>
        ) : (
          <span className="mango-boxes digits" style={tinted(BOX_BLUE)}>
            {counts === 'run' && <Run seat={seat} live={live} />}
            {counts === 'boxes' && <Icon path={BOX} label="Boxes left" />}
            {counts === 'boxes' && <LiveNumber live={live} pick={({ boxesLeft }) => boxesLeft} />}
          </span>
        )}
        <LiveNumber
          live={live}
          pick={({ clockSeconds }) => clockSeconds}
          format={formatClock}
          className="mango-clock digits"
          style={tinted(ITEM_LOOKS.stopTime.colour)}
          data-finale={pane.isFinale}
          data-urgent={clock.isUrgent}
          data-stopped={clock.isStopped}
        />
      </div>
      {standings.length > 0 && (
        <ol className="mango-standings mango-plate" aria-label="Scores">
          {standings.map((standing) => (
            <StandingRow key={standing.seat} {...standing} live={live} />
          ))}
        </ol>
      )}
    </div>
  );
}
