import type { ComponentType } from 'react';
import type { WebGLRenderer } from 'three';
import type { Selection } from '#shared/engine/game.ts';
import type { Controls } from '#shared/engine/input.ts';
import type { Option } from '#shared/engine/options.ts';
import type { Recording } from '#shared/engine/recording.ts';
import type { Replay } from '#shared/engine/replay.ts';
import type { Carry, GameTypes, Rules } from '#shared/engine/rules.ts';
import type { Occupant } from '#shared/protocol/news.ts';
import type { Sound } from '../audio/sound.ts';
import type { Controller } from '../input/controller.ts';
import type { Device } from '../input/device.ts';
import type { Keymap } from '../input/keymap.ts';
import type { Point } from '../net/sessions/pose.ts';
import type { Moment } from '../net/sessions/session.ts';
import type { LiveStore } from '../ui/live.tsx';
import type { Show } from './show.ts';

export type { Occupant, Point };

/** Someone who plays at this screen. */
export interface LocalPlayer extends Occupant {
  /** In a mode that `isOneSeatPerScreen`, everyone at the screen has the same one. */
  seat: number;
  /** It is the same object for as long as the player stays, so it can key whatever a scene keeps for them. */
  controller: Controller;
}

/** All that a scene is told, once for each frame it draws. Nothing in it may be changed or kept. */
export interface Frame<T extends GameTypes = GameTypes> extends Moment<T> {
  /** Since the last frame. */
  elapsedSeconds: number;
  /** The seat to show: the first local player's, or the one that a watcher follows. */
  seat: number;
  /** False for a watcher and in a replay. */
  isOwnSeat: boolean;
  /** Up to four, or none for a watcher and in a replay. Friends may come and go in the middle of a match. */
  locals: readonly LocalPlayer[];
  /** Whether to take input: false for a watcher, in the countdown, under a menu and after the end. */
  isInControl: boolean;
  /** By seat. */
  occupants: readonly Occupant[];
  /** Someone's recorded run of the same level, to draw beside this one. It touches nothing. */
  ghost: Ghost<T> | null;
}

export interface Ghost<T extends GameTypes = GameTypes> {
  name: string;
  seat: number;
  view: T['view'];
  positions: ReadonlyMap<number, Point>;
  /** How long after the ghost the shown seat got this far. It is negative when ahead, and null out of play. */
  gapMs: number | null;
}

/** How far a player has got: a count that rises, or a place, in units such that places within 1 count as the same. */
export type Progress = number | Point;

/** An unranked match in this page: a new one, perhaps on a level from a file, or one carried on from a recording. */
export type Practice =
  { selection: Selection; level?: unknown; carry?: Carry; ghost?: { replay: Replay; seat: number } } | { from: Replay };

/** What a game may ask of the page that its match is on. */
export interface MatchHost {
  /** `solo` is a ranked party of one. It becomes `party` when a friend joins. */
  readonly kind: 'party' | 'solo' | 'practice' | 'replay';
  /** Sends one action, for a local player's seat or else for the first one's. It shows in the next frame. */
  act(action: number, value: number, seat?: number): void;
  /** Solo and practice: deals a new match of the same selection. */
  restart(): void;
  /** Back to the lobby, or to the home page, if this player is alone. In company or in a daily try, it opens the menu. */
  quit(): void;
  /** The match so far. Null while that would give a secret away. */
  replay(): Promise<Replay | null>;
  /** Leaves this match for an unranked one. */
  practise(practice: Practice): void;
  /** Solo and practice, in a game that `hasSaves`. Each tells the player what it did. */
  quickSave(): void;
  quickLoad(): void;
}

export interface SceneHost extends MatchHost {
  /** Shared by every scene, with a pixel ratio of 1. A scene disposes of what it made, but not of this. */
  renderer: WebGLRenderer;
  /** The element that fills the screen and holds the canvas: listen to the pointer here. */
  surface: HTMLElement;
  sound: Sound;
  /** Opens the menu, as Esc does. Call it when the browser takes a pointer lock away. */
  openMenu(): void;
}

export interface Scene<T extends GameTypes = GameTypes, Hud = unknown, Live = unknown> {
  /** In device pixels, of which `pixelRatio` make one CSS pixel. Called before the first frame too. */
  resize(width: number, height: number, pixelRatio: number): void;
  /** Ticking games: called for each local player before each frame of play. It hands over each press once. */
  readControls?(player: LocalPlayer): Controls;
  draw(frame: Frame<T>): void;
  /** True while a scene that takes several frames to build has no picture yet. The match's clock waits for it. */
  readonly isBlank?: boolean;
  /**
   * What the HUD shows, as plain data. It changes nothing. React renders only when this differs, by value, from the
   * last frame's, so round what moves.
   */
  hud(frame: Frame<T>): Hud;
  /** The HUD's values that change several times a second. They reach it through `ui/live.tsx`, with no render. */
  live?(frame: Frame<T>): Live;
  dispose(): void;
}

/** A value for each of some of a game's actions, by the action's number. */
export type ActionValues = Readonly<Record<number, number>>;

/** What the player has chosen in the menu. The page sends it to the match when they are next in control. */
export interface MenuChoices {
  chosen: ActionValues;
  choose(action: number, value: number): void;
}

/** A game's look and sound. It is the default export of `games/<id>/client.ts`, and loads on demand. */
export interface GameClient<T extends GameTypes = GameTypes, Hud = unknown, Live = unknown> {
  rules: Rules<T>;
  createScene(host: SceneHost): Scene<T, Hud, Live>;
  /** Lies over the canvas, and lets the pointer through unless it says otherwise. The top right 56 px are the menu's. */
  Hud: ComponentType<{ hud: Hud; live: LiveStore<Live>; host: MatchHost }>;
  /** The game's own part of the menu. */
  Menu?: ComponentType<{ hud: Hud; host: MatchHost; choices: MenuChoices; close(): void }>;
  /** The game's own part of the results, such as a chart. A watcher's seat is the one that they followed. */
  Debrief?: ComponentType<{
    replay: Replay;
    /** As of the match's last frame. */
    hud: Hud;
    isFinished: boolean;
    seat: number;
    occupants: readonly Occupant[];
    host: MatchHost;
  }>;
  /** Without it, the podium has badges for characters, and no replay behind it. */
  show?: Show<T>;
  /** What the gap to a ghost is measured by. Null while the seat is not in play. */
  progressOf?(view: T['view'], seat: number): Progress | null;
  /** The bot's run that proves a level's medals, to race as their ghost. */
  loadMedalRun?(levelId: string): Promise<Recording | null>;
  /** A player who loses alone wants to study the board, so the results start out of its way. */
  keepsBoardInView?: boolean;
  /** The menu offers named saves and demos to someone who plays alone. */
  hasSaves?: boolean;
  /** The player's settings that the rules act on, as the actions that set them. Sending one twice must do no harm. */
  preferenceActions?(): ActionValues;
  /** The menu lets the player change these keys. */
  keymap: Keymap;
  /** Shown in the menu, after the arcade's own. */
  settings: readonly Option[];
}

/** What menus show of a game before it has loaded. It is the default export of `games/<id>/cabinet.ts`. */
export interface Cabinet {
  accent: string;
  /** The address of a 4:3 picture of the game in play. The home page has about 12 kB for each. */
  picture: string;
  /** Plays in place of the picture while the home page is left alone. The page has one renderer, so only one game can. */
  demo?(): Promise<Replay>;
  /**
   * What "Play alone" starts for someone with no run to continue: the first of `levels` that they have not cleared, or
   * else the last. Left out, they are the game's first mode, and the mode's first level.
   */
  alone?: { mode: string; levels?: readonly string[] };
  /** The keymap has the keyboard's controls card, which shows the player's own keys. */
  loadKeymap(): Promise<Keymap>;
  controls: Record<Exclude<Device, 'keyboard'>, readonly { keys: readonly string[]; does: string }[]>;
  /** Pages of the game's own, such as a field guide, at `/games/<id>/<path>`. */
  pages: readonly CabinetPage[];
}

interface CabinetPage {
  path: string;
  title: string;
  /** For a page that a newcomer should not have to look for: the home page and the lobby link to it in these words. */
  invitation?: string;
  load(): Promise<{ default: ComponentType }>;
}
