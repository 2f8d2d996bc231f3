import type { Place, View } from '../../../api/wire';
import { isSame } from '../../../parts/options';

export type Lying = View['markers'][number] & { count: number; until: number | null };

/** Every marker of the battle, with how many of it lie there. */
export function markersAt({ markers, marks }: View, on: Place): Lying[] {
  return markers.map((marker) => {
    const mark = marks.find((it) => it.marker === marker.id && isSame(it.on, on));
    return { ...marker, count: mark?.count ?? 0, until: mark?.until ?? null };
  });
}

export const marksAt = (view: View, on: Place): Lying[] =>
  markersAt(view, on).filter(({ count }) => count > 0);
