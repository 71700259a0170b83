// All that is said in words during play. One notice shows at a time, and a lesser one never takes a greater one's place.
import { seconds } from '#shared/engine/time.ts';
import { runnerOf } from '#shared/games/mango/hunt.ts';
import { ITEMS } from '#shared/games/mango/items.ts';
import { bountyOf } from '#shared/games/mango/scoring.ts';
import type { MangoEvent, Player } from '#shared/games/mango/state.ts';
import { isUp } from '#shared/games/mango/status.ts';
import { FINALE } from '#shared/games/mango/tuning.ts';
import { PALETTE } from '../../../palette.ts';
import { colourOfItem } from '../art/item-models.ts';
import type { Fall } from '../scene/fall.ts';
import { type MangoFrame, type Shot, shortestTurn } from '../scene/shot.ts';
import { VIEWS, type ViewId } from '../scene/views.ts';
import { ITEM_BLURBS, SHMOLLUX_WORDS, wordNews } from '../words.ts';

export interface Notice {
  /** In large letters. It is empty for a passing remark. */
  title: string;
  detail: string;
  colour: string;
}

/** A notice gives way to one that is as weighty or more. */
const Weight = { Remark: 0, Own: 1, Turning: 2, Fall: 3 } as const;
type Weighed = Notice & { weight: number };

const NOTICE_SECONDS = 2.2;
const NEWS_TICKS = seconds(2.5);
/** Hunt says who is who for this long after the start. */
const BRIEFING_TICKS = seconds(3);
/** Both go clockwise: the first from east, and the second from straight ahead. */
const FROM_ON_MAP = ['from the east', 'from the south', 'from the west', 'from the north'];
const FROM_IN_PERSON = ['head on', 'from your right', 'from behind', 'from your left'];

const remark = (detail: string): Weighed => ({ title: '', detail, colour: PALETTE.text, weight: Weight.Remark });
const nameOf = ({ occupants }: MangoFrame, seat: number) => occupants[seat]?.name ?? 'Someone';

function noticeOfFall({ me, frame, view, facing }: Shot, fall: Fall): Weighed {
  const culprit = fall.temperament ? SHMOLLUX_WORDS[fall.temperament].title.toLowerCase() : nameOf(frame, fall.culprit);
  const quarters = Math.round(shortestTurn(view === 'above' ? 0 : facing, fall.heading) / (Math.PI / 2)) & 3;
  const from = (view === 'above' ? FROM_ON_MAP : FROM_IN_PERSON)[quarters];
  const how = fall.isByShockwave ? 'A Shockwave' : 'Caught';
  const lives = me.lives === 0 ? 'No lives left' : me.lives === 1 ? 'Last life' : `${me.lives} lives left`;
  const detail = frame.view.stage.isHunt ? `${how} ${from}` : `${how} ${from}. ${lives}`;
  return { title: `Eaten by ${culprit}`, detail, colour: PALETTE.danger, weight: Weight.Fall };
}

function noticeOfRoles(frame: MangoFrame, me: Player, runner: number): Weighed {
  const words =
    runner === me.seat
      ? { title: 'You are Shmixman', detail: 'Eat boxes, and keep out of their sight' }
      : { title: `Hunt ${nameOf(frame, runner)}`, detail: 'Catch Shmixman to take his place' };
  return { ...words, colour: PALETTE.action, weight: Weight.Turning };
}

function noticeOfCatch(frame: MangoFrame, { seat, chain, bounty, load }: MangoEvent & { type: 'caught' }): Weighed {
  const title = bounty > 0 ? 'Bounty!' : chain > 1 ? `Chain of ${chain}!` : 'Gotcha!';
  const loot = load > 0 ? `, and took ${load} ${load === 1 ? 'box' : 'boxes'}` : '';
  return { title, detail: `You ate ${nameOf(frame, seat)}${loot}`, colour: PALETTE.good, weight: Weight.Own };
}

function noticeOfOwn(event: MangoEvent): Weighed | null {
  const own = (title: string, detail: string, colour: string) => ({ title, detail, colour, weight: Weight.Own });
  switch (event.type) {
    case 'fire': {
      const { item } = event.charge;
      return own(ITEMS[item].title, ITEM_BLURBS[item], colourOfItem(item));
    }
    case 'pickUp': {
      const { title, slot } = ITEMS[event.item];
      return slot === undefined ? null : own(title, `Kept in slot ${slot + 1}`, colourOfItem(event.item));
    }
    case 'delivered':
      return own('Delivered!', `${event.boxes} ${event.boxes === 1 ? 'box' : 'boxes'} at the post`, PALETTE.action);
    case 'revived':
      return own('Shmixman again', 'You have all your lives back', PALETTE.good);
    case 'hutDestroyed':
      return own('Hut destroyed', 'Its Shmolluxes are gone for good', PALETTE.action);
    case 'wearOff':
      return remark(`${ITEMS[event.item].title} is over`);
    case 'refused':
      return { ...remark('Not until the trap wears off'), weight: Weight.Own };
    default:
      return null;
  }
}

function noticeOf(shot: Shot, event: MangoEvent, fall: Fall | null): Weighed | null {
  const { me, frame } = shot;
  const turning = (title: string, detail: string) => ({
    title,
    detail,
    colour: PALETTE.action,
    weight: Weight.Turning,
  });
  if (event.type === 'postOpen') return turning('To the winning post!', 'Follow the gold');
  if (event.type === 'finale') return turning('Finale!', `Carry boxes to the post, for ${FINALE.pointsPerBox} each`);
  if (event.type === 'takeOver') return noticeOfRoles(frame, me, event.seat);
  if (event.type === 'caught' && event.by === me.seat) return noticeOfCatch(frame, event);
  if (!('seat' in event) || event.seat !== me.seat) return null;
  return event.type === 'caught' && fall ? noticeOfFall(shot, fall) : noticeOfOwn(event);
}

/** A watcher or a replay may follow a seat that is not in the maze. Before a latecomer joins, it shows the first seat. */
function noticeOfAbsence({ view, occupants }: MangoFrame, seat: number): Notice | null {
  const player = view.state.players[seat];
  if (player?.isPresent) return null;
  const name = occupants[seat]?.name ?? 'This player';
  return remark(player ? `${name} has left the maze` : `${name} has yet to join`);
}

/** What a player needs to be told for as long as it is so. */
function standingNotice(frame: MangoFrame, me: Player): Notice | null {
  const { stage, now } = frame.view;
  const runner = stage.isHunt && now < BRIEFING_TICKS ? runnerOf(frame.view) : undefined;
  if (runner) return noticeOfRoles(frame, me, runner.seat);
  const isShmollux = !stage.isHunt && me.lives === 0 && isUp(me);
  return isShmollux ? remark('You are a Shmollux. Catch someone to come back') : null;
}

/** The latest of what has happened to others. It is confirmed, so a wrong prediction never shows here. */
function latestNews(frame: MangoFrame, seat: number): Notice | null {
  const { stage, state, now } = frame.confirmedView;
  const news = state.news.findLast((line) => line.kind !== 'helping' && line.seat !== seat && line.victim !== seat);
  if (!stage.isVersus || !news || now - news.at >= NEWS_TICKS) return null;
  return remark(wordNews(news, (who) => nameOf(frame, who)));
}

export class Notices {
  private shown: Weighed | null = null;
  private until = 0;
  private leader: number | undefined;

  /** `newView` is one that the player has just changed to. */
  update(shot: Shot, fall: Fall | null, newView: ViewId | null): void {
    const { frame, me } = shot;
    if (shot.seconds > this.until) this.shown = null;
    if (newView) this.offer(shot, { ...remark(VIEWS[newView].title), weight: Weight.Own });
    const leader = bountyOf(frame.confirmedView)?.seat ?? this.leader;
    if (leader !== this.leader && leader === me.seat) this.offer(shot, remark('You lead, so there is a bounty on you'));
    this.leader = leader;
    for (const event of frame.events) this.offer(shot, noticeOf(shot, event, fall));
  }

  current(frame: MangoFrame, seat: number, wantsPointer: boolean): Notice | null {
    const me = frame.view.state.players[seat];
    if (frame.view.state.ending) return null;
    return (
      noticeOfAbsence(frame, seat) ??
      this.shown ??
      (me && standingNotice(frame, me)) ??
      latestNews(frame, seat) ??
      (wantsPointer ? remark('Click to look with the mouse') : null)
    );
  }

  private offer({ seconds: now }: Shot, notice: Weighed | null): void {
    if (!notice || notice.weight < (this.shown?.weight ?? 0)) return;
    this.shown = notice;
    this.until = now + NOTICE_SECONDS;
  }
}
