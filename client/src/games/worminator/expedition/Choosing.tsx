// The pick of an upgrade and the vote on the way on. Keys and pads move a cursor that the rules keep, so that everyone
// on a sofa chooses at once. A click or a tap is sent as an action.
import type { CSSProperties, ReactNode } from 'react';
import { Action } from '#shared/games/worminator/controls.ts';
import { GOALS } from '#shared/games/worminator/expedition/plan.ts';
import { NO_VOTE } from '#shared/games/worminator/expedition/state.ts';
import { UPGRADES } from '#shared/games/worminator/expedition/upgrades.ts';
import { PICKUPS } from '#shared/games/worminator/tables/pickups.ts';
import { useDevice } from '../../../input/device.ts';
import { badgeOf } from '../../../palette.ts';
import { SeatBadge } from '../../../ui/SeatBadge.tsx';
import type { MatchHost } from '../../contract.ts';
import { withPrompts } from '../hud/prompts.ts';
import { Sprite } from '../hud/Sprite.tsx';
import { BuildIcons, copiesOf, roleStyleOf } from './Builds.tsx';
import './choosing.css';
import { upgradeIcon, waypointIcon } from './icons.ts';
import { type Chooser, type ExpeditionReadout, HURRY_SECONDS, type Member } from './readout.ts';
import { Vista } from './Vista.tsx';

interface ChoosingProps {
  expedition: ExpeditionReadout;
  host: MatchHost;
}

interface Option {
  title: string;
  kind: string;
  picture: ReactNode;
  text: string;
  note?: string | false | null;
  style?: CSSProperties;
  voters?: Member[];
}

function picksOf({ offer, upgrades }: Chooser): Option[] {
  return offer.map((id) => ({
    title: UPGRADES[id].name,
    kind: UPGRADES[id].role,
    picture: <Sprite bitmap={upgradeIcon(id)} />,
    text: UPGRADES[id].does,
    note: upgrades.includes(id) && `You have ${copiesOf(upgrades, id)}. They add up.`,
    style: roleStyleOf(id),
  }));
}

function waysOf({ ways, canCamp, team }: ExpeditionReadout): Option[] {
  const options: Option[] = ways.map((way) => ({
    title: way.goal === 'boss' ? way.name : GOALS[way.goal].title,
    kind: way.goal === 'boss' ? 'Boss' : way.name,
    picture: <Vista {...way} />,
    text: GOALS[way.goal].brief,
    note: way.loot && `In its vault: ${PICKUPS[way.loot].name}`,
  }));
  const camp: Option = {
    title: 'Make camp',
    kind: 'Stop here',
    picture: <Sprite bitmap={waypointIcon('camp')} />,
    text: 'Go on another time, unranked. Most of you must agree.',
  };
  return [...options, ...(canCamp ? [camp] : [])].map((option, index) => ({
    ...option,
    voters: team.filter(({ vote }) => vote === index),
  }));
}

function Face({ title, kind, picture, text, note, voters }: Option) {
  return (
    <>
      <span className="worm-option-picture">{picture}</span>
      <small className="worm-option-kind">{kind}</small>
      <strong>{title}</strong>
      <span className="worm-option-text">
        {text} {note && <em>{note}</em>}
      </span>
      <span className="worm-option-voters">
        {voters?.map(({ seat, badge }) => (
          <SeatBadge key={seat} badge={badge} />
        ))}
      </span>
    </>
  );
}

function Hand({ expedition, host, chooser }: ChoosingProps & { chooser: Chooser }) {
  const { seat, name, badge, isPicking, picks, cursor, vote, upgrades, secondsLeft } = chooser;
  const { canChoose, choosers } = expedition;
  const options = isPicking ? picksOf(chooser) : waysOf(expedition);
  const heading = isPicking ? 'Pick an upgrade' : vote === NO_VOTE ? 'Which way?' : 'Vote cast';
  return (
    <section className="worm-hand" aria-label={name} style={{ '--seat': badgeOf(badge).colour } as CSSProperties}>
      <header>
        {(choosers.length > 1 || !canChoose) && (
          <span className="worm-hand-name">
            <SeatBadge badge={badge} /> <bdi className="clipped">{name}</bdi>
          </span>
        )}
        <h2>{heading}</h2>
        <BuildIcons upgrades={upgrades} />
        <b className={secondsLeft > HURRY_SECONDS ? 'digits' : 'digits problem'} role="timer">
          {secondsLeft}
        </b>
      </header>
      {/* With a key, each new set of cards ignores the pointer for a moment, as the first set does. */}
      <div key={picks} className="worm-options">
        {options.map((option, index) => (
          <button
            key={option.title + option.kind}
            type="button"
            className="worm-option"
            style={option.style}
            aria-current={index === cursor}
            aria-pressed={isPicking ? undefined : index === vote}
            disabled={!canChoose}
            // It never takes the focus, or Jump's key would press it again.
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => host.act(isPicking ? Action.Pick : Action.Vote, index, seat)}
          >
            <Face {...option} />
          </button>
        ))}
      </div>
    </section>
  );
}

function Hint({ isShared }: { isShared: boolean }) {
  const device = useDevice();
  if (isShared) return <p>Each of you: move left and right, and jump to choose.</p>;
  return <p>{device === 'touch' ? 'Tap a card.' : withPrompts('Move with {run}, and choose with {jump}.', device)}</p>;
}

function Friends({ team, choosers }: ExpeditionReadout) {
  const friends = team.filter(({ seat }) => !choosers.some((chooser) => chooser.seat === seat));
  return (
    <ul className="worm-friends">
      {friends.map(({ seat, name, badge, upgrades, isPicking, vote }) => (
        <li key={seat}>
          <SeatBadge badge={badge} />
          <bdi className="clipped">{name}</bdi>
          <BuildIcons upgrades={upgrades} />
          <small className="muted">{isPicking ? 'picking' : vote === NO_VOTE ? 'voting' : 'ready'}</small>
        </li>
      ))}
    </ul>
  );
}

/** Between sectors it fills the screen. A latecomer's picks leave the fight in view. */
export function Choosing({ expedition, host }: ChoosingProps) {
  const { choosers, isResting, canChoose, number, name } = expedition;
  if (choosers.length === 0) return null;
  const isShared = choosers.length > 1;
  return (
    <div className="worm-choosing" data-resting={isResting} data-small={isShared || !isResting}>
      <p className="worm-choosing-news">
        {isResting ? `Sector ${number} cleared: ${name}` : 'Catch up with the team. Nothing hurts you meanwhile.'}
      </p>
      <div className="worm-hands">
        {choosers.map((chooser) => (
          <Hand key={chooser.seat} {...{ expedition, host, chooser }} />
        ))}
      </div>
      {canChoose && <Hint isShared={isShared} />}
      {isResting && <Friends {...expedition} />}
    </div>
  );
}
