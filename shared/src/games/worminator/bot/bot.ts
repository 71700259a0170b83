import type { Bot, BotRequest } from '../../../engine/game.ts';
import type { PlayerInput } from '../../../engine/input.ts';
import { seconds } from '../../../engine/time.ts';
import { isWithin } from '../box.ts';
import { Action, Button } from '../controls.ts';
import { NOT_POINTING } from '../heroes/aiming.ts';
import { teammateOf } from '../heroes/team.ts';
import { defersToPeople } from '../queries.ts';
import type { Stage } from '../stage.ts';
import type { Hero, View } from '../state.ts';
import { px } from '../units.ts';
import { type Allowance, sharedAllowance } from './allowance.ts';
import { type Atlas, atlasOf } from './atlas.ts';
import { errandKey, isFighting } from './errands.ts';
import { Forks } from './fork.ts';
import { Foresight } from './lag.ts';
import { isAloft } from './moves.ts';
import { Navigator } from './navigator.ts';
import { idlePilot, type Journey, stopPiloting } from './pilot.ts';
import type { Route } from './planner.ts';
import { type Hands, handsIn, poseAt } from './poses.ts';
import { Costs } from './search.ts';
import type { Spot } from './spots.ts';
import { Tactician } from './tactics.ts';

/** How soon it notices that a platform has started or a crate has moved. */
const FOLLOW_TICKS = 12;
/** How often it asks itself whether its route still holds. */
const NAVIGATE_TICKS = 4;
const REGROUP_AFTER_TICKS = seconds(1);
const IN_COMPANY = { width: px(160), height: px(96) };
const ON_SCREEN = { width: px(280), height: px(160) };

const HANDS_OFF: Hands = { held: 0, aim: NOT_POINTING };

export interface Temper {
  /** Off the server, where no tick is waiting, it may be given a larger allowance. */
  allowanceOf?(atlas: Atlas): Allowance;
  /** It turns aside for letters, treats and fights, as a newcomer does. */
  isCurious?: boolean;
}

/** What a bot thinks with, which it cannot have until it has seen the stage. */
interface Kit {
  stage: Stage;
  atlas: Atlas;
  allowance: Allowance;
  forks: Forks;
}

class Player {
  private readonly seat: number;
  private readonly allowanceOf: (atlas: Atlas) => Allowance;
  private readonly navigator: Navigator;
  private readonly tactician: Tactician;
  private readonly foresight = new Foresight();
  private readonly pilot = idlePilot();
  private kit: Kit | null = null;
  private lastSpot: Spot | null = null;
  private stay: { spot: Spot | null; route: Route } | null = null;
  private navigateAt = 0;
  private wasAloft = false;
  private togetherAt = 0;
  private terrainChanges = 0;
  private hands = HANDS_OFF;
  private hasDeclared = false;

  constructor({ seat, strength, seed }: BotRequest, { allowanceOf = sharedAllowance, isCurious = false }: Temper) {
    this.allowanceOf = allowanceOf;
    this.seat = seat;
    this.tactician = new Tactician(strength);
    this.navigator = new Navigator(seed, isCurious);
  }

  play(view: View, now: number): PlayerInput | null {
    const hero = view.state.heroes[this.seat];
    if (!hero) return null;
    const action = this.chooseAction(view, hero, now);
    if (action !== null) return { kind: 'action', action, value: 0 };

    const kit = this.kitFor(view.stage);
    const { atlas, allowance } = kit;
    allowance.advanceTo(now);
    if (!allowance.canSteer) return null;
    if (now >= atlas.followedAt + FOLLOW_TICKS || view.state.terrainChanges !== this.terrainChanges) {
      atlas.follow(view.state);
      atlas.followedAt = now;
      this.terrainChanges = view.state.terrainChanges;
    }
    const hands = this.chooseHands(this.foresight.lookAhead(view, hero, now), kit, now);
    const { held, aim } = hands;
    if (held === this.hands.held && aim === this.hands.aim) return null;
    const pressed = held & ~this.hands.held;
    this.hands = hands;
    this.foresight.sent(now, hands);
    return { kind: 'controls', held, pressed, aim };
  }

  private kitFor(stage: Stage): Kit {
    if (this.kit?.stage === stage) return this.kit;
    const atlas = atlasOf(stage);
    this.kit = { stage, atlas, allowance: this.allowanceOf(atlas), forks: new Forks(stage) };
    return this.kit;
  }

  private chooseAction({ state }: View, hero: Hero, now: number): number | null {
    if (hero.isLatecomer && !hero.isBot && !this.hasDeclared) {
      this.hasDeclared = true;
      return Action.DeclareBot;
    }
    if (!this.navigator.isStuck(now) || hero.status !== 'playing' || defersToPeople(state, hero)) return null;
    if (state.scripts.some(({ next, runs }) => next >= 0 && runs === 0)) return null;
    this.navigator.takeHeart(now);
    return Action.GiveUp;
  }

  private chooseHands(view: View, kit: Kit, now: number): Hands {
    const hero = view.state.heroes[this.seat] as Hero;
    const { navigator, tactician, pilot } = this;
    if (hero.status !== 'playing') {
      stopPiloting(pilot);
      tactician.distrust();
      return HANDS_OFF;
    }
    const { atlas, allowance, forks } = kit;
    const goal = navigator.route && errandKey(navigator.route.errand);
    this.navigate(view, kit, hero, now);
    const { route, progressAt } = navigator;
    if ((route && errandKey(route.errand)) !== goal) tactician.distrust();

    const journey: Journey = { view, atlas, route: route ?? this.stayPut(atlas), hero };
    // In a fight, waiting for an opening is not being held up.
    const stalledTicks = route && !isFighting(view.state) ? now - progressAt : 0;
    tactician.update(journey, { pilot, lastSpot: this.lastSpot, stalledTicks, forks, allowance }, now);
    const hands = handsIn(journey, pilot, poseAt(tactician.tactic, view.state.time));
    if (this.isCutOff(view, hero, now)) hands.held |= Button.Regroup;
    return hands;
  }

  private navigate(view: View, { atlas, allowance }: Kit, hero: Hero, now: number): void {
    // A landing may last only a tick, and a plan can start only from the ground.
    if (now >= this.navigateAt || (this.wasAloft && !isAloft(hero))) {
      const spot = atlas.spotOf(hero, view.state.actors);
      this.lastSpot = spot ?? this.lastSpot;
      this.navigator.update(view, atlas, hero, spot, now);
      this.navigateAt = now + NAVIGATE_TICKS;
    }
    this.wasAloft = isAloft(hero);
    this.navigator.think(now, atlas, allowance.planningLimit);
  }

  /** With nowhere to go, it holds its ground. */
  private stayPut(atlas: Atlas): Route {
    const spot = this.lastSpot;
    if (this.stay?.spot === spot) return this.stay.route;
    const costs = new Costs(atlas);
    if (spot) costs.set(spot, 0);
    const errand = { type: 'join', seat: this.seat, distance: 0 } as const;
    this.stay = { spot, route: { errand, costs, rank: 0, mustReturn: false, isIdle: true, isDetour: false } };
    return this.stay.route;
  }

  /** Whether it has had no way to a teammate, or has trailed one from off their screen, for long enough to regroup. */
  private isCutOff({ state }: View, hero: Hero, now: number): boolean {
    const { route, idleSince } = this.navigator;
    const teammate = route?.errand.type === 'join' || idleSince !== null ? teammateOf(state, hero) : undefined;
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
