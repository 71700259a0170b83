import type { WormEvent } from '#shared/games/worminator/events.ts';
import { NOBODY } from '#shared/games/worminator/state.ts';
import { TEAM } from '#shared/games/worminator/tables/hero.ts';
import { PICKUPS, WORD_BONUS } from '#shared/games/worminator/tables/pickups.ts';
import { AMMO } from '#shared/games/worminator/tables/weapons.ts';
import { BAR } from '#shared/games/worminator/units.ts';
import type { Moment } from '../scene/moment.ts';

const MOST_MESSAGES = 4;
const MESSAGE_SECONDS = 6.4;
/** Time to notice a speech, and then to read it. */
const SPEECH = { seconds: 2.5, lettersPerSecond: 18, mostWaiting: 6 };

export interface Speech {
  speaker: string;
  text: string;
}

type Listener = Pick<Moment, 'seat' | 'occupants'>;

function pickupMessage({ pickup, seat }: WormEvent & { type: 'took' }, listener: Listener): string | null {
  const { name, gift } = PICKUPS[pickup];
  const isShared = gift.type === 'item' || gift.type === 'letter';
  if (seat !== listener.seat) return isShared ? `${nameOf(listener, seat)} found: ${name}` : null;
  if (gift.type === 'ammo') return `${AMMO[gift.ammo].name} +${gift.amount}`;
  if (gift.type === 'essence') return `${name} +${gift.health / BAR}`;
  return gift.type === 'treat' ? null : isShared || gift.type === 'weapon' ? `${name}!` : name;
}

const nameOf = ({ occupants }: Listener, seat: number) => occupants[seat]?.name ?? 'A teammate';

/** What one seat is told of an event, if anything. */
export function messageOf(event: WormEvent, listener: Listener): string | null {
  if (event.type === 'restarted')
    return `Back to the start, unarmed. That cost up to ${TEAM.restartPenalty.toLocaleString('en')} points.`;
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
    case 'joined':
      return isOwn ? null : `${name} has joined.`;
    case 'exited':
      return isOwn ? null : `${name} is at the exit.`;
    default:
      return null;
  }
}

/** The lines at the top of the screen, and whoever is speaking. */
export class Messages {
  private recent: { text: string; until: number }[] = [];
  /** The first is on show. */
  private speeches: Speech[] = [];
  private speechStart = 0;

  get lines(): string[] {
    return this.recent.map(({ text }) => text);
  }

  get speech(): Speech | null {
    return this.speeches[0] ?? null;
  }

  note(moment: Pick<Moment, 'events' | 'seat' | 'occupants' | 'seconds'>): void {
    const { seconds } = moment;
    this.recent = this.recent.filter(({ until }) => until > seconds);
    if (
      this.speech &&
      seconds > this.speechStart + SPEECH.seconds + this.speech.text.length / SPEECH.lettersPerSecond
    ) {
      this.speak(this.speeches.slice(1), seconds);
    }
    for (const event of moment.events) {
      if (event.type === 'said') this.hear(event, moment.seat, seconds);
      const text = messageOf(event, moment);
      if (!text) continue;
      this.recent = [
        ...this.recent.filter((line) => line.text !== text),
        { text, until: seconds + MESSAGE_SECONDS },
      ].slice(-MOST_MESSAGES);
    }
  }

  /** A sign is read at once, where it stands. A story's lines wait their turn. */
  private hear({ seat, speaker, text }: WormEvent & { type: 'said' }, ownSeat: number, seconds: number): void {
    if (seat === ownSeat || (seat === NOBODY && !this.speech))
      this.speak([{ speaker, text }, ...this.speeches.slice(1)], seconds);
    else if (seat === NOBODY && this.speeches.length < SPEECH.mostWaiting) this.speeches.push({ speaker, text });
  }

  private speak(speeches: Speech[], seconds: number): void {
    this.speeches = speeches;
    this.speechStart = seconds;
  }
}
