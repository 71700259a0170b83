import { type ReactNode, useState } from 'react';
import { GOALS } from '#shared/games/worminator/expedition/plan.ts';
import { UPGRADE_IDS, UPGRADES } from '#shared/games/worminator/expedition/upgrades.ts';
import type { ActorKind } from '#shared/games/worminator/tables/actor-kind.ts';
import { ACTOR_IDS, ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { PICKUPS } from '#shared/games/worminator/tables/pickups.ts';
import { idsOf } from '#shared/games/worminator/tables/table.ts';
import { type FireMode, WEAPON_IDS, WEAPONS } from '#shared/games/worminator/tables/weapons.ts';
import { useKeyName } from '../../../input/keymap.ts';
import { remember } from '../../../remember.ts';
import { Choices } from '../../../ui/Choices.tsx';
import type { Bitmap } from '../art/bitmap.ts';
import { shrink } from '../art/shrink.ts';
import { upgradeIcon, waypointIcon } from '../expedition/icons.ts';
import { SkinPicker } from '../hud/SkinPicker.tsx';
import { Sprite } from '../hud/Sprite.tsx';
import { KEYMAP } from '../keymap.ts';
import { actorSprite } from '../sprites/actors.ts';
import { pickupSprite } from '../sprites/pickups.ts';
import { AnimatedActor } from './AnimatedActor.tsx';
import { type Figure, figuresOfActor, figuresOfMode, summaryOfPickup } from './figures.ts';
import './guide.css';
import { LANDMARKS } from './landmarks.ts';
import { ACTOR_NOTES, WEAPON_NOTES } from './notes.ts';
import { Basics, Story } from './Primer.tsx';
import { weaponPicture } from './weapon-picture.ts';

/** The whole shoe would fill the page. */
const smallShoe = remember(() => shrink(actorSprite('stompingFoot'), 4));

function Figures({ figures }: { figures: readonly Figure[] }) {
  return (
    <dl className="worm-figures">
      {figures.map(([title, value]) => (
        <div key={title}>
          <dt className="muted">{title}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Card({ title, picture, children }: { title: ReactNode; picture: ReactNode; children: ReactNode }) {
  return (
    <li className="panel worm-card">
      <div className="worm-plinth">{picture}</div>
      <h3>{title}</h3>
      {children}
    </li>
  );
}

function WeaponKey({ id }: { id: string }) {
  const key = useKeyName(KEYMAP, id);
  return key && <kbd>{key}</kbd>;
}

function Weapons() {
  return (
    <ul className="worm-cards">
      {WEAPON_IDS.map((id) => {
        const { name, normal, alternate, firesUnderWater } = WEAPONS[id];
        const modes: FireMode[] = alternate ? [normal, alternate] : [normal];
        return (
          <Card
            key={id}
            title={
              <>
                {name} <WeaponKey id={id} />
              </>
            }
            picture={
              <div>
                {modes.map((mode) => (
                  <Sprite key={mode.ammo} bitmap={weaponPicture(id, mode !== normal)} />
                ))}
              </div>
            }
          >
            <p>
              {WEAPON_NOTES[id]} {firesUnderWater && 'It works under water.'}
            </p>
            <div className="stack">
              {modes.map((mode) => (
                <Figures key={mode.ammo} figures={figuresOfMode(mode)} />
              ))}
            </div>
          </Card>
        );
      })}
    </ul>
  );
}

function Actors({ groups }: { groups: readonly ActorKind['group'][] }) {
  const ids = groups.flatMap((group) => ACTOR_IDS.filter((id) => ACTORS[id].group === group && ACTOR_NOTES[id]));
  return (
    <ul className="worm-cards">
      {ids.map((id) => (
        <Card
          key={id}
          title={ACTORS[id].name}
          picture={id === 'stompingFoot' ? <Sprite bitmap={smallShoe()} /> : <AnimatedActor kind={id} />}
        >
          <p>{ACTOR_NOTES[id]}</p>
          <Figures figures={figuresOfActor(ACTORS[id])} />
        </Card>
      ))}
    </ul>
  );
}

function Entry({ title, picture, children }: { title: string; picture: Bitmap; children: ReactNode }) {
  return (
    <li>
      <div className="worm-plinth">
        <Sprite bitmap={picture} />
      </div>
      <div>
        <strong>{title}</strong>
        <p className="muted">{children}</p>
      </div>
    </li>
  );
}

function Expedition() {
  return (
    <div className="stack worm-guide-expedition">
      <p>
        Five new sectors and a boss. After each, everyone picks an upgrade and votes on the way on. Danger rises with
        the clock, and if you all fall, it is over. The relic in a sector’s vault gives everyone one more upgrade.
      </p>
      <h3>Goals</h3>
      <ul className="worm-pickups">
        {idsOf(GOALS).map((id) => (
          <Entry key={id} title={GOALS[id].title} picture={waypointIcon(id)}>
            {GOALS[id].brief}
          </Entry>
        ))}
      </ul>
      <h3>Upgrades</h3>
      <ul className="worm-pickups">
        {UPGRADE_IDS.map((id) => (
          <Entry key={id} title={UPGRADES[id].name} picture={upgradeIcon(id)}>
            {UPGRADES[id].role}. {UPGRADES[id].does}
          </Entry>
        ))}
      </ul>
    </div>
  );
}

function Pickups() {
  return (
    <ul className="worm-pickups">
      {idsOf(PICKUPS).map((id) => (
        <Entry key={id} title={PICKUPS[id].name} picture={pickupSprite(id)}>
          {summaryOfPickup(PICKUPS[id])}
        </Entry>
      ))}
    </ul>
  );
}

function Landmarks() {
  return (
    <ul className="worm-cards">
      {LANDMARKS.map(({ title, picture, note, figures }) => (
        <Card key={title} title={title} picture={<Sprite bitmap={picture()} />}>
          <p>{note}</p>
          <Figures figures={figures} />
        </Card>
      ))}
    </ul>
  );
}

const CHAPTERS = {
  Weapons: <Weapons />,
  Rebels: <Actors groups={['rebel']} />,
  Robots: <Actors groups={['robot']} />,
  Mutants: <Actors groups={['mutant']} />,
  Bosses: <Actors groups={['boss']} />,
  'Hazards and props': <Actors groups={['hazard', 'prop']} />,
  'Checkpoints and locks': <Landmarks />,
  Pickups: <Pickups />,
  Expedition: <Expedition />,
  Skins: <SkinPicker badge={0} />,
  Basics: <Basics />,
  Story: <Story />,
};

export default function FieldGuide() {
  const [chapter, setChapter] = useState<keyof typeof CHAPTERS>('Weapons');
  return (
    <div className="stack worm-guide">
      <Choices
        title="Health and damage are in bars, on Normal. You have ten."
        choices={idsOf(CHAPTERS).map((title) => ({ value: title, title }))}
        value={chapter}
        onChange={(title) => setChapter(title)}
      />
      {CHAPTERS[chapter]}
    </div>
  );
}
