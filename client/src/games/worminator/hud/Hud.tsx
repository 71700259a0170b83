import type { CSSProperties } from 'react';
import type { LiveStore } from '../../../ui/live.tsx';
import { SeatBadge } from '../../../ui/SeatBadge.tsx';
import type { MatchHost } from '../../contract.ts';
import { cssOf } from '../art/colour.ts';
import { Choosing } from '../expedition/Choosing.tsx';
import { SectorPlate } from '../expedition/SectorPlate.tsx';
import { LEGEND } from '../scene/automap.ts';
import './hud.css';
import { Logo } from './Logo.tsx';
import type { LiveReadout, Readout } from './readout.ts';
import { SofaBar } from './SofaBar.tsx';
import { Health, StatusBar } from './StatusBar.tsx';

/** With more teammates than this, their plates are half the size. */
const MOST_FULL_PLATES = 3;

function Meter({ title, share, className }: { title: string; share: number; className: string }) {
  return (
    <div className={`worm-meter ${className}`}>
      {title}
      <span>
        <i style={{ width: `${share * 100}%` }} />
      </span>
    </div>
  );
}

function Statistics({ name, enemiesLeft, itemsLeft, secrets, secretsFound }: NonNullable<Readout['statistics']>) {
  return (
    <div className="worm-plate worm-statistics">
      <h3 className={enemiesLeft + itemsLeft === 0 ? 'clipped cleared' : 'clipped'}>{name}</h3>
      <span>
        Enemies left <b className="digits">{enemiesLeft}</b>
      </span>
      <span>
        Items left <b className="digits">{itemsLeft}</b>
      </span>
      <span>
        Secrets{' '}
        <b className="digits">
          {secretsFound}/{secrets}
        </b>
      </span>
    </div>
  );
}

function Lock({ wave, waves, foes }: NonNullable<Readout['lock']>) {
  return (
    <p className="worm-plate worm-lock">
      <strong>{waves > 1 ? `Wave ${wave} of ${waves}` : 'Locked in'}</strong>
      {foes === null ? 'Incoming!' : `${foes} left`}
    </p>
  );
}

function Legend() {
  return (
    <ul className="worm-plate worm-legend">
      {Object.values(LEGEND).map(({ title, colour }) => (
        <li key={title}>
          <i style={{ background: cssOf(colour) }} />
          {title}
        </li>
      ))}
      <li>Locked doors show in their colour</li>
    </ul>
  );
}

function Team({ team }: Pick<Readout, 'team'>) {
  return (
    <div className={team.length > MOST_FULL_PLATES ? 'worm-team crowd' : 'worm-team'}>
      {team.map(({ seat, name, badge, bars }) => (
        <div key={seat} className="worm-plate worm-mate">
          <SeatBadge badge={badge} />
          <span className="clipped">{name}</span>
          <Health bars={bars} />
        </div>
      ))}
    </div>
  );
}

export function Hud({ hud, live, host }: { hud: Readout; live: LiveStore<LiveReadout>; host: MatchHost }) {
  const { boss, gauge, speech, banner, statistics, framesPerSecond, expedition } = hud;
  const { hero, sofa, items, letters, isCompact } = hud;
  const spoken = speech && (
    <p className="worm-plate worm-speech" role="status">
      {speech.speaker && <strong>{speech.speaker}</strong>}
      {speech.text}
    </p>
  );
  const className = ['worm-hud', isCompact && 'compact', hud.isTouch && 'touch'].filter(Boolean).join(' ');
  return (
    <div className={className} style={{ '--dot': `${hud.zoom}px` } as CSSProperties}>
      <div className="worm-view">
        <div className="worm-top">
          {hud.showsIntro && <Logo />}
          {expedition && !boss && <SectorPlate expedition={expedition} />}
          {statistics && <Statistics {...statistics} />}
          {boss && <Meter title={boss.name} share={boss.share} className={boss.isOpen ? 'boss open' : 'boss'} />}
          {hud.lock && <Lock {...hud.lock} />}
          {banner && (
            <div className="worm-banner" role="status">
              <h2>{banner.title}</h2>
              {banner.detail}
            </div>
          )}
          {!hud.isSpeechLow && spoken}
        </div>
        <ul className="worm-messages" role="log">
          {!hud.showsLegend && hud.messages.map((text) => <li key={text}>{text}</li>)}
        </ul>
        <div className="worm-side">
          <Team team={hud.team} />
          {gauge !== null && <Meter title="Bullet time" share={gauge} className="gauge" />}
          {hud.rules.isUnranked && <span className="worm-plate">{hud.rules.isClassic && '2003 rules · '}Unranked</span>}
          {framesPerSecond !== null && <span className="worm-plate digits">{framesPerSecond} fps</span>}
        </div>
        {hud.isSpeechLow && <div className="worm-low">{spoken}</div>}
        {hud.showsLegend && <Legend />}
      </div>
      {sofa ? (
        <SofaBar {...{ sofa, items, letters, live }} />
      ) : (
        <StatusBar {...{ hero, items, letters, isCompact, live }} />
      )}
      {expedition && <Choosing expedition={expedition} host={host} />}
    </div>
  );
}
