import type { WormEvent } from '#shared/games/worminator/events.ts';
import { NOBODY, type View } from '#shared/games/worminator/state.ts';
import { PICKUPS, WORD_BONUS } from '#shared/games/worminator/tables/pickups.ts';
import { WIPE } from '#shared/games/worminator/tables/staging.ts';
import { AMMO } from '#shared/games/worminator/tables/weapons.ts';
import { BAR } from '#shared/games/worminator/units.ts';
import { isAtThisScreen, type Moment } from '../scene/moment.ts';

const MOST_MESSAGES = 4;
const MESSAGE_SECONDS = 6.4;
/** Time to notice a speech, and then to read it. */
const SPEECH = { seconds: 2.5, lettersPerSecond: 18, mostWaiting: 6 };

export interface Speech {
  speaker: string;
  text: string;
}

type Listener = Pick<Moment, 'seat' | 'locals' | 'occupants' | 'view'>;

function pickupMessage({ pickup, seat }: WormEvent & { type: 'took' }, listener: Listener): string | null {
  const { name, gift } = PICKUPS[pickup];
  const isShared = gift.type === 'item' || gift.type === 'letter';
  if (seat !== listener.seat) return isShared ? `${nameOf(listener, seat)} found: ${name}` : null;
  if (gift.type === 'ammo') return `${AMMO[gift.ammo].name} +${gift.amount}`;
  if (gift.type === 'essence') return `${name} +${gift.health / BAR}`;
  return gift.type === 'treat' ? null : isShared || gift.type === 'weapon' ? `${name}!` : name;
}

const nameOf = ({ occupants }: Listener, seat: number) => occupants[seat]?.name ?? 'A teammate';

function restartMessage({ stage, state }: View): string {
  // A replay from before there were checkpoints has no such option, and restarts as the 2003 rules do.
  const isClassic = stage.options.isClassic ?? true;
  const price = `That cost up to ${WIPE[isClassic ? 'classic' : 'usual'].price.toLocaleString('en')} points.`;
  if (isClassic) return `Back to the start, unarmed. ${price}`;
  return `Back to the ${state.checkpoint ? 'checkpoint' : 'start'}. ${price}`;
}

/** What one seat is told of an event, if anything. */
function messageOf(event: WormEvent, listener: Listener): string | null {
  if (event.type === 'restarted') return restartMessage(listener.view);
  if (event.type === 'reachedCheckpoint') return 'Checkpoint reached.';
  if (event.type === 'cleared') return 'All clear. The gates are open.';
  if (!('seat' in event)) return null;
  const isOwn = event.seat === listener.seat;
  const name = nameOf(listener, event.seat);
  switch (event.type) {
    case 'took':
      return pickupMessage(event, listener);
    case 'locked':
      if (!isOwn) return null;
      return event.needs
        ? `Locked. Find the ${PICKUPS[event.needs].name.toLowerCase()}.`
        : listener.view.state.fights?.some(({ isLocked }) => isLocked)
          ? 'Clear the room first.'
          : 'This opens from somewhere else.';
    case 'askedToConfirm':
      return isOwn ? 'Press Up again to leave the level.' : null;
    case 'boarded':
      return isOwn ? 'You have a tank. Jump to get out.' : null;
    case 'disarmed':
      return isOwn ? 'Your weapons have been taken!' : null;
    case 'foundSecret':
      return isOwn ? 'You found a secret!' : `${name} found a secret!`;
    case 'spelledWord':
      return `W-O-R-M, in order: ${WORD_BONUS.toLocaleString('en')} points!`;
    case 'downed':
      return isOwn ? null : `${name} is down. Touch them to help them up.`;
    case 'revived':
      return isOwn ? null : `${name} is back up.`;
    case 'joined':
      return isOwn ? null : `${name} has joined.`;
    case 'exited':
      return isOwn ? null : `${name} is at the exit.`;
    default:
      return null;
  }
}

/** At a shared screen, "you" could be anyone, so every line about a player has their name. */
function lineOf(event: WormEvent, listener: Listener): string | null {
  if (listener.locals.length < 2 || !('seat' in event)) return messageOf(event, listener);
  const aboutThem = messageOf(event, { ...listener, seat: NOBODY });
  const toThem = isAtThisScreen(listener, event.seat) && messageOf(event, { ...listener, seat: event.seat });
  return aboutThem ?? (toThem ? `${nameOf(listener, event.seat)}: ${toThem}` : null);
}

const secondsToRead = ({ text }: Speech) => SPEECH.seconds + text.length / SPEECH.lettersPerSecond;

/** The lines at the top of the screen, and whoever is speaking. */
export class Messages {
  private recent: { text: string; until: number }[] = [];
  /** Read where it stands, so it goes before the story, and gives way to whatever is said next. */
  private sign: Speech | null = null;
  /** Lines for the whole team, which take turns. */
  private readonly story: Speech[] = [];
  private shownAt = 0;

  get lines(): string[] {
    return this.recent.map(({ text }) => text);
  }

  get speech(): Speech | null {
    return this.sign ?? this.story[0] ?? null;
  }

  /** `seconds` is the match's own time, so that bullet time keeps nothing up for longer. */
  note(moment: Listener & Pick<Moment, 'events'>, seconds: number): void {
    const shown = this.speech;
    this.recent = this.recent.filter(({ until }) => until > seconds);
    if (shown && seconds > this.shownAt + secondsToRead(shown)) {
      if (this.sign) this.sign = null;
      else this.story.shift();
    }
    for (const event of moment.events) {
      if (event.type === 'said') this.hear(event, isAtThisScreen(moment, event.seat));
      const text = lineOf(event, moment);
      if (!text) continue;
      const outdated = event.type === 'revived' && lineOf({ ...event, type: 'downed' }, moment);
      const others = this.recent.filter((line) => line.text !== text && line.text !== outdated);
      this.recent = [...others, { text, until: seconds + MESSAGE_SECONDS }].slice(-MOST_MESSAGES);
    }
    if (this.speech !== shown) this.shownAt = seconds;
  }

  private hear({ seat, speaker, text }: WormEvent & { type: 'said' }, isOwn: boolean): void {
    if (isOwn) this.sign = { speaker, text };
    if (seat !== NOBODY || this.story.length >= SPEECH.mostWaiting) return;
    this.sign = null;
    this.story.push({ speaker, text });
  }
}
