import { askScenario, startBattle, tickedOf } from '../../../api/scenarios';
import type {
  Briefing,
  Choices,
  Measures,
  Model,
  Plan,
  Question,
  RuleSetId,
  Source,
  Temperament,
  VariantView,
} from '../../../api/wire';
import { preferences } from '../../../shell/preferences.svelte';

/** What the players have changed of a scenario before starting it. */
export class Changes {
  choices: Partial<Choices> = $state({});
  buildings: Model[] = $state([]);
  /** For each side that the app commands. */
  solo: (Temperament | null)[] = $state([]);
  /** A quick battle's, for when it is played on the map. */
  plan = $state.raw<Plan>();
  rain = $state<boolean>();
  ruleSet = $state<RuleSetId>();
  /** The scenario's variants, which only a briefing that has none chosen lists. */
  offered = $state.raw<VariantView[]>([]);
  variants = $state.raw<string[]>();
  private base = $state<string>();
  /** For a player who has never chosen. */
  protected readonly mapAtFirst: boolean = false;

  get isOnTheMap(): boolean {
    return preferences.map ?? this.mapAtFirst;
  }

  /** As a scenario file would say it. JSON leaves out what is undefined. */
  private rules(base = this.base): object {
    const { specials, move_or_fire, damage_check, random_casualties, morale, simple_buildings } =
      this.choices;
    return {
      specials,
      move_or_fire,
      activation: { draws: this.choices.draws },
      range: { measure: this.choices.measure },
      usual: { range: { measure: preferences.measure } },
      damage: { check: damage_check, random_casualties },
      morale: { enabled: morale },
      buildings: { simple: simple_buildings, rain: this.rain, base },
    };
  }

  scenario(source: Source): { source: Source; rule_set?: RuleSetId; rules: object; variants?: string[] } {
    return { source, rule_set: this.ruleSet, rules: this.rules(), variants: this.variants };
  }

  start(source: Source, coach?: true): Promise<boolean> {
    const settings = {
      coach,
      dice: preferences.dice,
      buildings: this.buildings,
      solo: this.solo,
      difficulty: preferences.difficulty,
      map: this.isOnTheMap,
      plan: preferences.map ? this.plan : undefined,
    };
    return startBattle({ ...this.scenario(source), settings });
  }

  /** Tried first, so that a bad size is refused and does not spoil the page. */
  async setBase(source: Source, size: string): Promise<void> {
    await this.ask(source, { type: 'briefing' }, { rules: this.rules(size) });
    this.base = size;
  }

  /** Tried first too. The options go back to what the rule set says. */
  async setRuleSet(source: Source, rule_set?: RuleSetId): Promise<void> {
    await this.ask(source, { type: 'briefing' }, { rule_set });
    [this.ruleSet, this.choices] = [rule_set, {}];
  }

  async hiddenBy(source: Source, side: number): Promise<string[]> {
    return (await this.ask<{ units: string[] }>(source, { type: 'hidden', side })).units;
  }

  async briefing(source: Source): Promise<Briefing> {
    const briefing = await this.ask<Briefing>(source, { type: 'briefing' });
    if (briefing.variants.length > 0 && !this.variants) {
      [this.offered, this.variants] = [briefing.variants, tickedOf(briefing.variants)];
    }
    if (this.solo.length === 0) this.solo = briefing.sides.map((it) => it.solo ?? null);
    return briefing;
  }

  measure(source: Source, model: Model): Promise<Measures> {
    return this.ask(source, { type: 'building', model });
  }

  ask<Answer>(source: Source, question: Question, trial = {}): Promise<Answer> {
    return askScenario({ ...this.scenario(source), ...trial }, question);
  }
}
