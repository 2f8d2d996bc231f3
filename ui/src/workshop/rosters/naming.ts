import type { FigureSpec, NameList, UnitSpec } from '../../api/wire';

/** Sets one figure of a group apart from the rest, who follow it in a group of their own. */
export function singleOut(unit: UnitSpec, group: FigureSpec): void {
  if (group.count === 1) return;
  unit.figures.splice(unit.figures.indexOf(group) + 1, 0, { ...group, count: group.count - 1 });
  group.count = 1;
}

/** Names whoever has no name. None comes twice in these `units` until the list has run out. */
export function suggestNames(unit: UnitSpec, units: UnitSpec[], { rank, names }: NameList): void {
  const taken = units.flatMap(({ figures }) => figures.map(({ name }) => name?.split(' ').at(-1)));
  let free = names.filter((name) => !taken.includes(name));
  // The list grows as groups are split.
  for (const group of unit.figures) {
    if (group.name) continue;
    singleOut(unit, group);
    if (free.length === 0) free = [...names];
    const [name] = free.splice(Math.floor(Math.random() * free.length), 1);
    group.name = group.leader ? `${rank} ${name}` : name;
  }
}
