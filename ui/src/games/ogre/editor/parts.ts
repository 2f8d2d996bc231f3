/** Ogre's parts of the scenario editor. */
import type { OgreScenario, OgreSideSpec, OgreUnitSpec } from '../../../api/wire';
import { count } from '../../../parts/names';
import { copyOf } from '../../../workshop/catalogue';
import type { Parts, Place } from '../../../workshop/form/form.svelte';
import { counted, said, summaryOf } from '../../../workshop/form/summaries';
import City from './City.svelte';
import ZoneHexes from './ZoneHexes.svelte';

const valueAt = (place: Place, path: string): unknown => place.at(path)?.value;

function wordsOf(item: Place): string {
  const text = item.at('text');
  return text ? said(item.form, text.field, text.value) : '';
}

function sideDetail(side: Place): string {
  const { like, units, budget } = side.value as OgreSideSpec;
  const model = side.at('like');
  if (like && model) return `The same as ${said(side.form, model.field, like)}`;
  const given = units.reduce((sum, unit) => sum + unit.count, 0);
  const facts = [
    given && count(given, 'unit'),
    budget.armour && `${budget.armour} armour`,
    budget.squads && count(budget.squads, 'squad'),
    budget.points && count(budget.points, 'point'),
    budget.count && `${budget.count} to buy`,
  ];
  return facts.filter(Boolean).join(', ');
}

function unitDetail({ value }: Place): string {
  const { count, hex, riding } = value as OgreUnitSpec;
  return [`× ${count}`, hex && `in ${hex}`, riding && 'riding'].filter(Boolean).join(' · ');
}

function typeDetail(type: Place): string {
  const [attack, range, defence, moves, treads, structure] = [
    'attack',
    'range',
    'defence',
    'moves',
    'treads',
    'structure',
  ].map((key) => valueAt(type, key) as number);
  const facts = [attack && `${attack}/${range}`, defence && `D${defence}`, moves && `M${moves}`];
  return [...facts, treads && count(treads, 'tread'), structure && `${structure} SP`]
    .filter(Boolean)
    .join(' ');
}

function victoryNote(root: Place): string {
  const last = valueAt(root, 'last_turn') as number | null;
  const levels = root.at('victory')?.children.length;
  return [last && count(last, 'turn'), levels && counted(levels, 'level')].filter(Boolean).join(', ');
}

/** A side that stops being the same as another starts from what it had. One that starts has nothing of its own. */
function setLike(place: Place, like: unknown): void {
  const side = place.parent?.value as OgreSideSpec;
  const model = (place.form.source.file as OgreScenario).sides.find(({ id }) => id === side.like);
  const { id, name, colour } = side;
  if (like === null && model) Object.assign(side, copyOf(model), { id, name, colour });
  const budget = place.parent?.at('budget');
  if (like !== null && budget)
    Object.assign(side, { units: [], suggested: {}, budget: copyOf(budget.field.usual) });
  place.value = like;
}

export default function parts(): Parts {
  return {
    chapters: [
      'name',
      'sides',
      {
        title: 'Story',
        paths: ['setting', 'summary', 'briefing', 'minutes', 'set_up', 'credit', 'rulings'],
        note: (root) => valueAt(root, 'setting') as string,
      },
      {
        title: 'Turns and victory',
        paths: ['last_turn', 'ends', 'victory', 'score', 'tie_break', 'players', 'each_turn_is_numbered'],
        note: victoryNote,
      },
      'board',
      'city',
      'zones',
      'counters',
      'marks',
      'groups',
      'tables',
      'triggers',
      'variants',
      'rules',
      'types',
      'weapons',
    ],
    views: { city: City, 'zones.*.hexes': ZoneHexes },
    items: {
      sides: { detail: sideDetail },
      'sides.*.units': { detail: unitDetail },
      'groups.*.units': { detail: unitDetail },
      victory: { detail: (level) => wordsOf(level) || summaryOf(level.children) },
      variants: { detail: (variant) => wordsOf(variant) || summaryOf(variant.children) },
      types: { detail: typeDetail },
      weapons: { detail: ({ children }) => summaryOf(children.filter(({ key }) => key !== 'sort')) },
    },
    setters: { 'sides.*.like': setLike },
  };
}
