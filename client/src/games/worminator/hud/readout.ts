import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { isOpen } from '#shared/games/worminator/bosses/armour.ts';
import { canRankWith } from '#shared/games/worminator/carry.ts';
import { barsTheWay, encounterOf } from '#shared/games/worminator/encounters.ts';
import { canAfford, isEndless } from '#shared/games/worminator/heroes/inventory.ts';
import {
  bossInPlay,
  captainOf,
  countdownOf,
  fireModeOf,
  isPresent,
  statisticsOf,
} from '#shared/games/worminator/queries.ts';
import type { Hero, View, WormTypes } from '#shared/games/worminator/state.ts';
import { ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { BULLET_TIME } from '#shared/games/worminator/tables/difficulties.ts';
import { TEAM } from '#shared/games/worminator/tables/hero.ts';
import { AMMO, WEAPON_IDS, WEAPONS } from '#shared/games/worminator/tables/weapons.ts';
import { BAR } from '#shared/games/worminator/units.ts';
import { useDevice } from '../../../input/device.ts';
import { settingOf } from '../../../settings.ts';
import type { Frame, LocalPlayer } from '../../contract.ts';
import { cycle } from '../art/lists.ts';
import { expeditionReadoutOf, sectorBannerOf } from '../expedition/readout.ts';
import { FRAME_RATE } from '../preferences.ts';
import { woundsOf } from '../scene/heroes.ts';
import { badgeIn, isAtThisScreen } from '../scene/moment.ts';
import type { Traces } from '../scene/traces.ts';
import { faceSprite, type Mood } from '../sprites/hero.ts';
import { showsIntro } from './intro.ts';
import type { Messages } from './messages.ts';
import { withPrompts } from './prompts.ts';

const GAUGE_STEPS = 20;
const MOOD_SECONDS = { hurt: 0.5, firing: 0.3, glance: 1.3 };

/** What the scene knows, and a frame does not. */
export interface Surroundings {
  /** CSS pixels to one of the art's. */
  zoom: number;
  isCompact: boolean;
  isTouch: boolean;
  isHeroHigh: boolean;
  showsMap: boolean;
  showsStatistics: boolean;
  framesPerSecond: number;
  messages: Messages;
}

const barsOf = ({ health }: Hero) => Math.max(0, Math.ceil(health / BAR));
/** Null outside an expedition. */
const upgradesOf = ({ build }: Hero) => (build ? [...build.upgrades] : null);
const secondsOf = (ticks: number) => Math.max(0, Math.ceil(ticks / TICKS_PER_SECOND));

function moodOf(hero: Hero, traces: Traces, seconds: number): Mood {
  if (hero.status === 'down') return 'dead';
  if (traces.since('hurt', hero.seat, seconds) < MOOD_SECONDS.hurt) return 'hurt';
  if (traces.since('fired', hero.seat, seconds) < MOOD_SECONDS.firing) return 'firing';
  return cycle(['calm', 'left', 'calm', 'right'] as const, seconds / MOOD_SECONDS.glance);
}

function ammoLeft({ state }: View, hero: Hero): number {
  const mode = fireModeOf(hero);
  return !mode || isEndless(state, mode.ammo) ? Number.POSITIVE_INFINITY : hero.ammo[mode.ammo];
}

function armsOf(view: View, hero: Hero) {
  const { state } = view;
  const mode = fireModeOf(hero);
  return {
    weapon: hero.wantedWeapon ?? hero.weapon,
    ammo: mode && {
      name: AMMO[mode.ammo].name,
      isEmpty: ammoLeft(view, hero) === 0,
      isAlternate: mode !== (hero.weapon && WEAPONS[hero.weapon].normal),
    },
    rack: WEAPON_IDS.map((id) => {
      if (!hero.weapons.includes(id)) return 'missing';
      const { normal, alternate = normal } = WEAPONS[id];
      return canAfford(state, hero, normal) || canAfford(state, hero, alternate) ? 'loaded' : 'empty';
    }),
  };
}

/** The one thing, if any, that is counting down or has just happened to this seat. */
function bannerOf(view: View, hero: Hero | undefined): { title: string; detail: string } | null {
  const { restartTicks, exitTicks, outcome, expedition } = view.state;
  if (outcome !== 'playing') return null;
  if (restartTicks !== null)
    return { title: 'Worminated!', detail: expedition ? 'The expedition is over.' : 'You’ll be back.' };
  if (exitTicks !== null) {
    return {
      title: hero?.status === 'exited' ? 'You made it' : 'To the exit!',
      detail: `The ${expedition ? 'sector' : 'level'} ends in ${secondsOf(exitTicks)}`,
    };
  }
  if (hero?.status === 'down') {
    return {
      title: 'You are down',
      detail: `A teammate’s touch revives you, or you return in ${secondsOf(TEAM.returnTicks - hero.ticksInStatus)}`,
    };
  }
  const countdown = countdownOf(view);
  return countdown ? { title: String(secondsOf(countdown.ticksLeft)), detail: countdown.label } : sectorBannerOf(view);
}

/** What is left of a fight that bars the way. A boss has a meter of its own. */
function lockOf(view: View) {
  // A replay from before there were encounters has no fights.
  const fight = view.state.fights?.find((each) => barsTheWay(encounterOf(view, each)));
  if (!fight || bossInPlay(view.state)) return null;
  return {
    wave: Math.max(1, fight.wave),
    waves: encounterOf(view, fight).waves,
    foes: fight.warningTicks > 0 ? null : fight.foes,
  };
}

/** One of several players at this screen, for their card in the status bar. */
function sharerOf(view: View, { seat, name, badge }: LocalPlayer) {
  const hero = view.state.heroes[seat];
  if (!hero) return [];
  const { weapon, ammo } = armsOf(view, hero);
  const wait = secondsOf(TEAM.returnTicks - hero.ticksInStatus);
  const note = hero.status === 'down' ? `Down: back in ${wait}` : hero.status === 'exited' ? 'At the exit' : null;
  return { seat, name, badge, bars: barsOf(hero), upgrades: upgradesOf(hero), weapon, ammo, note };
}

/** All that the HUD and the menu show, but for `liveReadoutOf`. It is rounded, so that it seldom changes. */
export function readoutOf(frame: Frame<WormTypes>, around: Surroundings) {
  const { view, seat, occupants } = frame;
  const { stage, state } = view;
  const hero = state.heroes[seat];
  const boss = bossInPlay(state);
  const badge = badgeIn(frame, seat);
  const sofa = frame.locals.length > 1 ? frame.locals.flatMap((player) => sharerOf(view, player)) : null;
  const { speech } = around.messages;
  return {
    zoom: around.zoom,
    isCompact: around.isCompact,
    isTouch: around.isTouch,
    isSpeechLow: around.messages.speech !== null && around.isHeroHigh,
    levelName: stage.level.name,
    badge,
    hero: hero
      ? {
          bars: barsOf(hero),
          upgrades: upgradesOf(hero),
          ...armsOf(view, hero),
        }
      : null,
    /** Null unless friends share this screen. */
    sofa,
    items: [...state.items],
    letters: state.letters,
    /** From 0 to 1, or null while it is full and unused. */
    gauge:
      state.isBulletTime || state.gauge < BULLET_TIME.fullGauge
        ? Math.round((state.gauge / BULLET_TIME.fullGauge) * GAUGE_STEPS) / GAUGE_STEPS
        : null,
    boss: boss
      ? {
          name: ACTORS[boss.kind].name,
          isOpen: isOpen(boss),
          share: Math.max(0, Math.ceil((boss.health / ACTORS[boss.kind].health) * 100) / 100),
        }
      : null,
    lock: lockOf(view),
    expedition: expeditionReadoutOf(frame),
    team: state.heroes
      .filter((other) => isPresent(other) && !isAtThisScreen(frame, other.seat))
      .map((other) => ({
        seat: other.seat,
        name: occupants[other.seat]?.name ?? '',
        badge: badgeIn(frame, other.seat),
        bars: barsOf(other),
      })),
    messages: around.messages.lines,
    speech: speech && { speaker: speech.speaker, text: withPrompts(speech.text, useDevice.getState()) },
    showsIntro: !state.expedition && showsIntro(frame),
    banner: bannerOf(view, sofa ? undefined : hero),
    showsLegend: around.showsMap,
    statistics: around.showsMap || around.showsStatistics ? { name: stage.level.name, ...statisticsOf(view) } : null,
    framesPerSecond: settingOf(FRAME_RATE) ? around.framesPerSecond : null,
    rules: {
      difficulty: state.difficulty,
      easiestDifficulty: state.easiestDifficulty,
      speed: state.speed,
      cheats: state.cheats,
      isUnranked: state.isUnranked || !canRankWith(stage.carry ?? undefined),
      isClassic: Boolean(stage.options.isClassic),
      hasCheckpoint: Boolean(state.checkpoint),
      isPlayer: frame.isOwnSeat,
      isCaptain: frame.isOwnSeat && captainOf(state) === seat,
    },
  };
}

export type Readout = ReturnType<typeof readoutOf>;

/** What changes with every bullet, or every second. `seconds` is on the drawing's clock, as `traces` are. */
export function liveReadoutOf(frame: Frame<WormTypes>, traces: Traces, seconds: number) {
  const { view, seat, now } = frame;
  const { state } = view;
  const hero = state.heroes[seat];
  return {
    score: state.score,
    clockSeconds: Math.floor((state.outcome === 'playing' ? now : state.endedAt) / TICKS_PER_SECOND),
    ammo: hero ? ammoLeft(view, hero) : 0,
    /** By seat. It is empty unless friends share this screen. */
    sofa: (frame.locals.length > 1 ? state.heroes : []).map((each) => ({
      ammo: ammoLeft(view, each),
      points: each.tally.points,
    })),
    face: hero ? faceSprite(badgeIn(frame, seat), woundsOf(hero), moodOf(hero, traces, seconds)) : null,
  };
}

export type LiveReadout = ReturnType<typeof liveReadoutOf>;
