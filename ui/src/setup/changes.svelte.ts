import { call } from '../api/client';
import type { AnyAnswer, Briefing, Choices, Measures, Model, Question, Source } from '../api/wire';
import { attempt } from '../shell/notices.svelte';
import { preferences } from '../shell/preferences.svelte';
import { goInstead } from '../shell/route.svelte';

/** What the players have changed of a scenario before starting it. */
export class Changes {
  choices: Partial<Choices> = $state({});
  buildings: Model[] = $state([]);
  rain = $state<boolean>();
  private base = $state<string>();
  private starting = false;

  /** As a scenario file would say it. JSON leaves out what is undefined. */
  private rules(base = this.base): object {
    const { specials, move_or_fire, damage_check, random_casualties, morale, simple_buildings } =
      this.choices;
    return {
      specials,
      move_or_fire,
      range: { measure: preferences.measure },
      damage: { check: damage_check, random_casualties },
      morale: { enabled: morale },
      buildings: { simple: simple_buildings, rain: this.rain, base },
    };
  }

  async start(source: Source): Promise<void> {
    if (this.starting) return;
    this.starting = true;
    const settings = { dice: preferences.dice, buildings: this.buildings };
    const battle = await attempt(
      call('battle', { type: 'new_battle', source, rules: this.rules(), settings }),
    );
    if (battle) goInstead(`battle/${battle.id}`);
    else this.starting = false;
  }

  /** Tried first, so that a bad size is refused and does not spoil the page. */
  async setBase(source: Source, size: string): Promise<void> {
    await this.ask(source, { type: 'briefing' }, size);
    this.base = size;
  }

  briefing(source: Source): Promise<Briefing> {
    return this.ask(source, { type: 'briefing' }) as Promise<Briefing>;
  }

  measure(source: Source, model: Model): Promise<Measures> {
    return this.ask(source, { type: 'building', model }) as Promise<Measures>;
  }

  private async ask(source: Source, question: Question, base?: string): Promise<AnyAnswer> {
    return (await call('answer', { type: 'ask_scenario', source, rules: this.rules(base), question })).answer;
  }
}
