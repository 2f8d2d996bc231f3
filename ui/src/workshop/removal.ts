import { notices } from '../shell/notices.svelte';

export type Undo = () => unknown;

function offerUndo(name: string, run: Undo): void {
  notices.show({ text: `Removed “${name}”.`, bad: false, action: { label: 'Undo', run } });
}

/** `detach` lets go of whatever names it. If that fails, it stays. */
export async function removeFrom<Item>(
  list: Item[],
  item: Item,
  name: string,
  detach?: (item: Item) => Promise<Undo | undefined>,
): Promise<void> {
  const attach = detach && (await detach(item));
  const index = list.indexOf(item);
  if (index < 0 || (detach && !attach)) return;
  list.splice(index, 1);
  offerUndo(name, () => {
    list.splice(index, 0, item);
    attach?.();
  });
}

export function removeKey<Item extends { name: string }>(table: Record<string, Item>, id: string): void {
  const item = table[id];
  Reflect.deleteProperty(table, id);
  if (item) offerUndo(item.name || id, () => (table[id] = item));
}
