/** The firefight's parts of the scenario editor. */
import type { SideSpec } from '../../../api/wire';
import type { Json } from '../../../battle/unchanged';
import { count } from '../../../parts/names';
import type { Parts, Place } from '../../../workshop/form/form.svelte';
import { changesNote } from '../../../workshop/form/summaries';
import type { OpenScenario } from '../../../workshop/scenarios/context';
import Buildings from './Buildings.svelte';
import { edit } from './edit';
import Effects from './Effects.svelte';
import { houseParts } from './house';
import HouseRules from './HouseRules.svelte';
import Plan from './Plan.svelte';
import Side from './Side.svelte';
import TerrainPiece from './TerrainPiece.svelte';

const [LAST_ROUND, ATTACKS_LAST_ROUND] = ['rules.victory.last_round', 'rules.victory.attack_last_round'];
const HOUSE = ['rules', 'weapons', 'cards'];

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
  return {
    takesHouseRules: true,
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
      table: Plan,
      'table.terrain.*': TerrainPiece,
    },
    items: {
      ...houseParts.items,
      sides: { detail: ({ value }) => count((value as SideSpec).units.length, 'unit') },
    },
    setters: {
      attack: ({ form }, attack) => setAttack(form.root, { attack: attack === true }),
      [ATTACKS_LAST_ROUND]: ({ form }, round) => setAttack(form.root, { last_round: round as number }),
    },
  };
}
