import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { DIFFICULTIES } from '#shared/games/worminator/tables/difficulties.ts';
import { HERO, TEAM } from '#shared/games/worminator/tables/hero.ts';
import { PICKUPS, WORD_BONUS } from '#shared/games/worminator/tables/pickups.ts';
import { WIPE } from '#shared/games/worminator/tables/staging.ts';
import { BAR } from '#shared/games/worminator/units.ts';
import { ControlsCard } from '../../ControlsCard.tsx';
import { Logo } from '../hud/Logo.tsx';
import { Sprite } from '../hud/Sprite.tsx';
import { aimingPicture } from './aiming-picture.ts';

const points = (count: number) => count.toLocaleString('en');

export function Basics() {
  return (
    <div className="worm-primer">
      <section className="panel stack">
        <h3>Reach the exit, rich</h3>
        <p>
          You have {HERO.fullHealth / BAR} bars of health and no end of lives. When everyone is down, you go back to the
          last checkpoint with what you held there, {points(WIPE.usual.price)} points poorer.
        </p>
        <p>
          Each level hides the letters W, O, R and M: {points(PICKUPS.letterW.points)} points each, and{' '}
          {points(WORD_BONUS)} more if you take them in order. A keycard opens one door of its colour.
        </p>
        <h3>In a team</h3>
        <p>
          Keycards, letters and the score are shared, and everyone finds their own copy of each weapon. Touch a fallen
          friend to revive them, or they return beside you after {TEAM.returnTicks / TICKS_PER_SECOND} seconds.
        </p>
      </section>
      <section className="panel stack">
        <h3>Aim eight ways</h3>
        <Sprite bitmap={aimingPicture()} label="Firing up, aslant, from a duck, and down from the air" />
        <p>
          Up and Down tilt your gun as you run. Down alone ducks, and you can still fire. To aim without moving, use the
          Hold still key, the mouse or the right stick, or drag the Fire button. All give the same eight ways.
        </p>
      </section>
      <section className="panel stack">
        <h3>Controls</h3>
        <ControlsCard game="worminator" />
      </section>
      <section className="panel stack">
        <h3>Difficulty</h3>
        {DIFFICULTIES.map(({ id, name, summary }) => (
          <p key={id}>
            <strong>{name}.</strong> {summary}
          </p>
        ))}
      </section>
    </div>
  );
}

export function Story() {
  return (
    <section className="panel stack worm-story">
      <Logo />
      <p>
        In 2012 the worms built cyborgs to push their buttons for them. The cyborgs talked it over, elected a computer
        called DirtNet, and pushed all of the buttons at once.
      </p>
      <p>
        For eight years the machines ruled what was left. Then Wrom Conner gathered the survivors into an army, and the
        army began to win.
      </p>
      <p>
        It is 2028. DirtNet has one prototype left, at the back of a cupboard: flesh over steel, no legs, and no
        questions. That is you.
      </p>
      <p className="muted">
        This game is inspired by Worminator 3 (2003), by Electroencephalogram Productions. Its code, art, levels and
        music are all new.
      </p>
    </section>
  );
}
