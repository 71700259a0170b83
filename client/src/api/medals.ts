import type { Selection } from '#shared/engine/game.ts';
import type { MedalTable } from '#shared/protocol/medals.ts';
import { type CourseStanding, courseOf } from '#shared/trophies/medals.ts';
import { useApi } from './api.ts';

/** Every built-in course, with what this player has earned. Empty while it loads. */
export function useCourses(): CourseStanding[] {
  return useApi<MedalTable>('medals').data?.courses ?? [];
}

/** The course of one level, which may be a published or a secret one. */
export function useCourse(selection: Omit<Selection, 'options'>): CourseStanding | undefined {
  const { data } = useApi<MedalTable>(`medals?${new URLSearchParams({ level: selection.levelId })}`);
  return courseOf(data?.courses ?? [], selection);
}
