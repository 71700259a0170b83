import type { CSSProperties } from 'react';
import { GOALS } from '#shared/games/worminator/expedition/plan.ts';
import { Sprite } from '../hud/Sprite.tsx';
import { waypointIcon } from './icons.ts';
import type { ExpeditionReadout } from './readout.ts';
import './sector-plate.css';

const filled = (share: number) => ({ '--share': `${share * 100}%` }) as CSSProperties;

/** Where the team is, what it is to do there, and how dangerous that has become. */
export function SectorPlate({ expedition }: { expedition: ExpeditionReadout }) {
  const { number, sectors, goal, percent, isWayOpen, warning, danger, dangerShare } = expedition;
  const mood = warning ? 'warning' : isWayOpen ? 'open' : '';
  return (
    <div className="worm-plate worm-sector">
      {sectors > 1 && (
        <span className="digits">
          <span className="only-for-readers">Sector </span>
          {number}/{sectors}
        </span>
      )}
      <Sprite bitmap={waypointIcon(isWayOpen ? 'exit' : goal)} />
      <span className={`worm-sector-goal clipped ${mood}`} style={filled(percent / 100)} role="status">
        {warning ?? (isWayOpen ? 'The way out is open' : GOALS[goal].title)}
      </span>
      <span className="worm-sector-danger" style={filled(dangerShare)}>
        Danger <b className="digits">{danger}</b>
      </span>
    </div>
  );
}
