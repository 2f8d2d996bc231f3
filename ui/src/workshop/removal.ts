import { notices } from '../shell/notices.svelte';

function offerUndo(name: string, run: () => unknown): void {
  notices.show({ text: `Removed “${name}”.`, bad: false, action: { label: 'Undo', run } });
}

/** `detach` lets go of whatever names it, and gives the way to take that back. */
export function removeFrom<Item>(
  list: Item[],
  item: Item,
  name: string,
  detach?: (item: Item) => () => void,
): void {
  const index = list.indexOf(item);
  if (index < 0) return;
  const attach = detach?.(item);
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
