import type { Bot, BotRequest } from '../../../engine/game.ts';
import type { PlayerInput } from '../../../engine/input.ts';
import { seconds } from '../../../engine/time.ts';
import { isWithin } from '../box.ts';
import { Action, Button } from '../controls.ts';
import { teammateOf } from '../heroes/team.ts';
import { defersToPeople } from '../queries.ts';
import type { Hero, View } from '../state.ts';
import { px } from '../units.ts';
import { atlasOf } from './atlas.ts';
import { Foresight } from './lag.ts';
import { Navigator } from './navigator.ts';
import { footingsNear, idlePilot, type Journey } from './pilot.ts';
import type { Route } from './planner.ts';
import { buttonsIn } from './poses.ts';
import type { Spot } from './spots.ts';
import { chooseTactic, poseAt, type Tactic } from './tactics.ts';

/** By strength: how long it goes between looks at the danger that it is in. */
const REACTION_TICKS = { 1: 40, 2: 20, 3: 10 } as const;
/** Steps of movement that one bot may simulate in a tick, for planning: about a millisecond. */
const WORK_PER_TICK = 4000;
/** Ticks of progress that a bar of health is worth. */
const CAUTION = 400;
/** Kept from its goal for this long, it takes the hit. */
const IMPATIENCE_TICKS = seconds(8);
/** How soon it notices that a platform has started or a crate has moved. */
const FOLLOW_TICKS = 12;
const REGROUP_AFTER_TICKS = seconds(1);
const GIVE_UP_AFTER_TICKS = seconds(60);
const IN_COMPANY = { width: px(160), height: px(96) };

class Player {
  private readonly seat: number;
  private readonly reactionTicks: number;
  private readonly navigator: Navigator;
  private readonly foresight = new Foresight();
  private pilot = idlePilot();
  private tactic: Tactic = { steps: [], since: 0 };
  private decidedAt = Number.NEGATIVE_INFINITY;
  private lastSpot: Spot | null = null;
  private followAt = 0;
  private terrainChanges = 0;
  private held = 0;
  private hasDeclared = false;

  constructor({ seat, strength, seed }: BotRequest, workPerTick: number) {
    this.seat = seat;
    this.reactionTicks = REACTION_TICKS[strength];
    this.navigator = new Navigator(seed, workPerTick);
  }

  play(view: View, now: number): PlayerInput | null {
    const hero = view.state.heroes[this.seat];
    if (!hero) return null;
    const action = this.chooseAction(view, hero, now);
    if (action !== null) return { kind: 'action', action, value: 0 };

    if (now >= this.followAt || view.state.terrainChanges !== this.terrainChanges) {
      atlasOf(view.stage).follow(view.state);
      this.followAt = now + FOLLOW_TICKS;
      this.terrainChanges = view.state.terrainChanges;
    }
    const held = this.chooseButtons(this.foresight.lookAhead(view, hero, now), now);
    if (held === this.held) return null;
    const pressed = held & ~this.held;
    this.held = held;
    this.foresight.sent(now, held);
    return { kind: 'controls', held, pressed, aim: 0 };
  }

  private chooseAction({ state }: View, hero: Hero, now: number): number | null {
    if (hero.isLatecomer && !hero.isBot && !this.hasDeclared) {
      this.hasDeclared = true;
      return Action.DeclareBot;
    }
    const isScriptRunning = state.scripts.some(({ next, runs }) => next >= 0 && runs === 0);
    const isStuck = now - (this.navigator.idleSince ?? now) > GIVE_UP_AFTER_TICKS && !isScriptRunning;
    return isStuck && hero.status === 'playing' && !defersToPeople(state, hero) ? Action.GiveUp : null;
  }

  private chooseButtons(view: View, now: number): number {
    const hero = view.state.heroes[this.seat] as Hero;
    if (hero.status !== 'playing') {
      this.pilot = idlePilot();
      return 0;
    }
    const { navigator } = this;
    const atlas = atlasOf(view.stage);
    const spot = atlas.spotOf(hero, footingsNear(view, hero));
    this.lastSpot = spot ?? this.lastSpot;
    navigator.update(view, atlas, hero, spot, now);

    const journey: Journey = { view, atlas, hero, route: navigator.route ?? this.stayPut() };
    if (now - this.decidedAt >= this.reactionTicks) {
      const isImpatient = navigator.route !== null && now - navigator.progressAt > IMPATIENCE_TICKS;
      this.tactic = chooseTactic(journey, this.pilot, this.tactic, this.lastSpot, isImpatient ? 0 : CAUTION);
      this.decidedAt = now;
    }
    const buttons = buttonsIn(journey, this.pilot, poseAt(this.tactic, view.state.time));
    return this.isCutOff(view, hero, now) ? buttons | Button.Regroup : buttons;
  }

  /** With nowhere to go, it holds its ground. */
  private stayPut(): Route {
    const costs: Route['costs'] = [];
    if (this.lastSpot) costs[this.lastSpot.index] = 0;
    return { errand: { type: 'join', seat: this.seat, distance: 0 }, costs, mustReturn: false };
  }

  private isCutOff({ state }: View, hero: Hero, now: number): boolean {
    if (now - (this.navigator.idleSince ?? now) < REGROUP_AFTER_TICKS) return false;
    const teammate = teammateOf(state, hero);
    return teammate !== undefined && !isWithin(teammate, hero, IN_COMPANY);
  }
}

/** Off the server, where no tick is waiting, `workPerTick` may be unlimited. */
export function createBot(request: BotRequest, workPerTick = WORK_PER_TICK): Bot<View> {
  const player = new Player(request, workPerTick);
  return (look, now) => player.play(look(), now);
}
