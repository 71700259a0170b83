import type { Option } from '#shared/engine/options.ts';
import type { Player } from '#shared/games/mango/state.ts';
import { changeSetting, settingOf } from '../../../settings.ts';
import { OWN_VIEW, WATCHERS_VIEW } from '../preferences.ts';
import type { MangoFrame } from './shot.ts';
import { VIEW_IDS, type ViewId } from './views.ts';

/** Null where the view starts from above whatever the player likes best: on a shared screen, and for Hunt's Shmixman. */
function settingFor({ locals, view }: MangoFrame, me: Player): Option | null {
  if (locals.length > 1 || (view.stage.isHunt && me.lives > 0)) return null;
  return locals.length === 0 ? WATCHERS_VIEW : OWN_VIEW;
}

/** Which view one player has. */
export class ViewChoice {
  /** The choice that is not kept as a setting. It lasts for this match. */
  private passing: ViewId = 'above';

  /** `isChanged` moves on to the next view first. */
  update(frame: MangoFrame, me: Player, isChanged: boolean): ViewId {
    const setting = settingFor(frame, me);
    const current = setting ? settingOf(setting) : VIEW_IDS.indexOf(this.passing);
    const chosen = (current + Number(isChanged)) % VIEW_IDS.length;
    const view = VIEW_IDS[chosen] as ViewId;
    if (!setting) this.passing = view;
    else if (isChanged) changeSetting(setting, chosen);
    return view;
  }
}
