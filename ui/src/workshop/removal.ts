import { notices } from '../shell/notices.svelte';

function offerUndo(name: string, run: () => unknown): void {
  notices.show({ text: `Removed “${name}”.`, bad: false, action: { label: 'Undo', run } });
}

export function removeFrom<Item extends { name: string }>(list: Item[], item: Item): void {
  const index = list.indexOf(item);
  if (index < 0) return;
  list.splice(index, 1);
  offerUndo(item.name, () => list.splice(index, 0, item));
}

export function removeKey<Item extends { name: string }>(table: Record<string, Item>, id: string): void {
  const item = table[id];
  Reflect.deleteProperty(table, id);
  if (item) offerUndo(item.name || id, () => (table[id] = item));
}
