import type { Bot, BotRequest } from '../../../engine/game.ts';
import type { PlayerInput } from '../../../engine/input.ts';
import { seconds } from '../../../engine/time.ts';
import { isWithin } from '../box.ts';
import { Action, Button } from '../controls.ts';
import { teammateOf } from '../heroes/team.ts';
import { defersToPeople } from '../queries.ts';
import type { Hero, View } from '../state.ts';
import { px } from '../units.ts';
import { type Allowance, sharedAllowance } from './allowance.ts';
import { type Atlas, atlasOf } from './atlas.ts';
import { Foresight } from './lag.ts';
import { Navigator } from './navigator.ts';
import { footingsNear, idlePilot, type Journey } from './pilot.ts';
import type { Route } from './planner.ts';
import { buttonsIn } from './poses.ts';
import type { Spot } from './spots.ts';
import { chooseTactic, poseAt, type Tactic } from './tactics.ts';

/** By strength: how long it goes between looks at the danger that it is in. */
const REACTION_TICKS = { 1: 40, 2: 20, 3: 10 } as const;
/** When going on has just proved safe, the next look can wait this much longer. */
const CALM_TICKS = 10;
/** Ticks of progress that a bar of health is worth. */
const CAUTION = 400;
/** Kept from its goal for this long, it takes the hit. */
const IMPATIENCE_TICKS = seconds(8);
const RECKLESS_TICKS = seconds(1);
/** How soon it notices that a platform has started or a crate has moved. */
const FOLLOW_TICKS = 12;
const REGROUP_AFTER_TICKS = seconds(1);
const IN_COMPANY = { width: px(160), height: px(96) };
const ON_SCREEN = { width: px(280), height: px(160) };

export interface Temper {
  /** Off the server, where no tick is waiting, it may be given a larger allowance. */
  allowanceOf?(atlas: Atlas): Allowance;
  /** It turns aside for letters, treats and fights, as a newcomer does. */
  isCurious?: boolean;
}

class Player {
  private readonly seat: number;
  private readonly reactionTicks: number;
  private readonly allowanceOf: (atlas: Atlas) => Allowance;
  private readonly navigator: Navigator;
  private readonly foresight = new Foresight();
  private pilot = idlePilot();
  private tactic: Tactic = { steps: [], since: 0 };
  private decideAt = 0;
  private lastSpot: Spot | null = null;
  private recklessUntil = 0;
  private followAt = 0;
  private togetherAt = 0;
  private terrainChanges = 0;
  private held = 0;
  private hasDeclared = false;

  constructor({ seat, strength, seed }: BotRequest, { allowanceOf = sharedAllowance, isCurious = false }: Temper) {
    this.allowanceOf = allowanceOf;
    this.seat = seat;
    this.reactionTicks = REACTION_TICKS[strength];
    this.navigator = new Navigator(seed, isCurious);
  }

  play(view: View, now: number): PlayerInput | null {
    const hero = view.state.heroes[this.seat];
    if (!hero) return null;
    const action = this.chooseAction(view, hero, now);
    if (action !== null) return { kind: 'action', action, value: 0 };

    const atlas = atlasOf(view.stage);
    const allowance = this.allowanceOf(atlas);
    allowance.advanceTo(now);
    if (!allowance.canSteer) return null;
    if (now >= this.followAt || view.state.terrainChanges !== this.terrainChanges) {
      atlas.follow(view.state);
      this.followAt = now + FOLLOW_TICKS;
      this.terrainChanges = view.state.terrainChanges;
    }
    const held = this.chooseButtons(this.foresight.lookAhead(view, hero, now), allowance, now);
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
    const isStuck = this.navigator.isStuck(now) && !isScriptRunning;
    if (!isStuck || hero.status !== 'playing' || defersToPeople(state, hero)) return null;
    this.navigator.takeHeart(now);
    return Action.GiveUp;
  }

  private chooseButtons(view: View, allowance: Allowance, now: number): number {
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
    const { planningLimit } = allowance;
    navigator.think(now, () => atlas.work < planningLimit);

    const journey: Journey = { view, atlas, hero, route: navigator.route ?? this.stayPut() };
    const work = now >= this.decideAt ? allowance.askToRehearse(this.seat) : 0;
    if (work > 0) {
      if (navigator.route && now - navigator.progressAt > IMPATIENCE_TICKS) this.recklessUntil = now + RECKLESS_TICKS;
      const { pilot, tactic: current, lastSpot } = this;
      const caution = now < this.recklessUntil ? 0 : CAUTION;
      this.tactic = chooseTactic(journey, { pilot, current, lastSpot, caution, work });
      this.decideAt = now + this.reactionTicks + (this.tactic.isCalm ? CALM_TICKS : 0);
    }
    const buttons = buttonsIn(journey, this.pilot, poseAt(this.tactic, view.state.time));
    return this.isCutOff(view, hero, now) ? buttons | Button.Regroup : buttons;
  }

  /** With nowhere to go, it holds its ground. */
  private stayPut(): Route {
    const costs: Route['costs'] = [];
    if (this.lastSpot) costs[this.lastSpot.index] = 0;
    return { errand: { type: 'join', seat: this.seat, distance: 0 }, costs, rank: 0, mustReturn: false };
  }

  /** Whether it has had no way to a teammate, or has trailed one from off their screen, for long enough to regroup. */
  private isCutOff({ state }: View, hero: Hero, now: number): boolean {
    const { route, idleSince } = this.navigator;
    const teammate = teammateOf(state, hero);
    const isTrailing = route?.errand.type === 'join' && route.errand.seat === teammate?.seat;
    const reach = idleSince === null ? ON_SCREEN : IN_COMPANY;
    const isApart = teammate !== undefined && (isTrailing || idleSince !== null) && !isWithin(teammate, hero, reach);
    if (!isApart || hero.gait === 'tank') this.togetherAt = now;
    return now - this.togetherAt >= REGROUP_AFTER_TICKS;
  }
}

export function createBot(request: BotRequest, temper: Temper = {}): Bot<View> {
  const player = new Player(request, temper);
  return (look, now) => player.play(look(), now);
}
