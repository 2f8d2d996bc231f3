import type { OgreView, SideId } from '../../../api/wire';
import { latest, type Latest } from '../../../shell/latest.svelte';
import type { Play } from '../play.svelte';

/** The battle as one side sees it. A shared device holds it only while the sheet that asked is open. */
export function viewOf(play: Play, side: () => SideId | undefined): Latest<OgreView | undefined> {
  return latest(async () => {
    const id = side();
    return id === undefined ? undefined : play.viewOf(id);
  });
}
