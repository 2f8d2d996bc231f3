import { offerUndo } from './autosave.svelte';

/** `detach` lets go of whatever names it. If that fails, it stays. */
export async function removeFrom<Item>(
  list: Item[],
  item: Item,
  name: string,
  detach?: (item: Item) => Promise<boolean>,
): Promise<void> {
  if ((detach && !(await detach(item))) || !list.includes(item)) return;
  list.splice(list.indexOf(item), 1);
  offerUndo(`Removed “${name}”.`);
}
