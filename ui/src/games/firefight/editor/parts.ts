/** The firefight's parts of the scenario editor. */
import type { SideSpec } from '../../../api/wire';
import type { Json } from '../../../battle/unchanged';
import { count } from '../../../parts/names';
import type { Parts, Place } from '../../../workshop/form/form.svelte';
import { changesNote, summaryOf } from '../../../workshop/form/summaries';
import type { OpenScenario } from '../../../workshop/scenarios/context';
import Buildings from './Buildings.svelte';
import { edit } from './edit';
import Effects from './Effects.svelte';
import { houseParts } from './house';
import HouseRules from './HouseRules.svelte';
import Night from './Night.svelte';
import Side from './Side.svelte';
import Template from './Template.svelte';
import Terrain from './Terrain.svelte';

const [LAST_ROUND, ATTACKS_LAST_ROUND] = ['rules.victory.last_round', 'rules.victory.attack_last_round'];
const HOUSE = ['rules', 'weapons', 'cards'];
const MISSION = ['civilians', 'exits', 'support', 'templates', 'places', 'tables'];

function missionNote(root: Place): string {
  const parts = MISSION.flatMap((key) => root.at(key) ?? []);
  return summaryOf(parts) || 'Civilians, support, roll tables, night';
}

function weatherNote(root: Place): string {
  const rounds = count(root.at(LAST_ROUND)?.value as number, 'round');
  return `${root.at('rules.buildings.rain')?.value ? 'Rain' : 'Dry'}, ${rounds}`;
}

export default function parts(scenario: OpenScenario): Parts {
  const setAttack = (root: Place, change: { attack?: boolean; last_round?: number }): Promise<boolean> =>
    edit(scenario, () => ({
      type: 'attack',
      attack: scenario.draft.attack,
      last_round: root.at(ATTACKS_LAST_ROUND)?.value as number,
      ...change,
    }));
  const rename = ({ path: [list = '', item] }: Place, name: unknown): Promise<boolean> =>
    edit(scenario, () => ({ type: 'rename', list, item: Number(item), name: String(name) }));
  return {
    takesHouseRules: true,
    hasBots: true,
    standard(usual) {
      const { attack, rules } = scenario.draft;
      const standard = structuredClone(usual) as { rules: { victory: Json } };
      if (attack) standard.rules.victory.last_round = (rules.victory as Json).attack_last_round;
      return standard;
    },
    chapters: [
      'name',
      'sides',
      {
        title: 'Story',
        paths: ['setting', 'summary', 'briefing', 'minutes'],
        note: () => scenario.draft.setting,
      },
      {
        title: 'Weather and length',
        paths: [
          'rules.buildings.rain',
          'attack',
          LAST_ROUND,
          'rules.victory.break_percent',
          'rules.range.measure',
          'rules.range.step',
          'rules.range.metric_step',
          'rules.buildings.base',
        ],
        note: weatherNote,
      },
      'buildings',
      'objectives',
      'events',
      {
        title: 'Mission',
        paths: [...MISSION, 'rules.prisoners', 'rules.wounded', 'lessons'],
        nested: true,
        note: missionNote,
        opening: Night,
      },
      {
        title: 'House rules',
        paths: HOUSE,
        note: (root) => changesNote(HOUSE.flatMap((key) => root.at(key) ?? [])),
        opening: HouseRules,
      },
      { title: 'Counters and bonuses', paths: ['counters', 'score'] },
      'table',
      'variants',
    ],
    views: {
      ...houseParts.views,
      'sides.*': Side,
      buildings: Buildings,
      'events.*.effects': Effects,
      'tables.*.rows.*.effects': Effects,
      'templates.*': Template,
      'table.terrain': Terrain,
    },
    items: {
      ...houseParts.items,
      templates: { fresh: { figures: [{ count: 4, weapon: 'rifle', leader: false, sapper: false }] } },
      sides: { detail: ({ value }) => count((value as SideSpec).units.length, 'unit') },
    },
    setters: {
      'events.*.name': rename,
      'civilians.*.name': rename,
      attack: ({ form }, attack) => setAttack(form.root, { attack: attack === true }),
      [ATTACKS_LAST_ROUND]: ({ form }, round) => setAttack(form.root, { last_round: round as number }),
    },
  };
}
