/** In the order of the setting, and of the key that goes through them. */
export const VIEW_IDS = ['firstPerson', 'behind', 'above'] as const;
export type ViewId = (typeof VIEW_IDS)[number];

/** How a view draws the maze. The further off the camera is, the lower the walls and the larger all that matters. */
interface ViewLook {
  title: string;
  /** The share of their height that the walls keep. */
  relief: number;
  /** The scale of whatever stands on the walls. */
  ornaments: { girth: number; height: number };
  actorSize: number;
  goodsSize: number;
  /** In radians: how far actors lean away from the camera, to show it their faces and jaws. */
  lean: number;
}

export const VIEWS: Record<ViewId, ViewLook> = {
  firstPerson: {
    title: 'First person',
    relief: 1,
    ornaments: { girth: 1.15, height: 1.25 },
    actorSize: 1,
    goodsSize: 1,
    lean: 0,
  },
  behind: {
    title: 'From behind',
    relief: 0.58,
    ornaments: { girth: 0.95, height: 0.85 },
    actorSize: 1,
    goodsSize: 1.3,
    lean: 0,
  },
  above: {
    title: 'From above',
    relief: 0.45,
    ornaments: { girth: 0.95, height: 0.68 },
    actorSize: 1.35,
    goodsSize: 1.75,
    lean: 0.55,
  },
};
