import { call } from '../api/client';
import type { Briefing, Choices, Source } from '../api/wire';
import { attempt } from '../shell/notices.svelte';
import { preferences } from '../shell/preferences.svelte';
import { goInstead } from '../shell/route.svelte';

/** What the players have changed of a scenario's rules before starting it. */
export class Changes {
  choices: Partial<Choices> = $state({});
  private starting = false;

  /** As a scenario file would say it. JSON leaves out what is undefined. */
  get rules(): object {
    const { specials, move_or_fire, damage_check, random_casualties, morale } = this.choices;
    return {
      specials,
      move_or_fire,
      range: { measure: preferences.measure },
      damage: { check: damage_check, random_casualties },
      morale: { enabled: morale },
    };
  }

  async start(source: Source): Promise<void> {
    if (this.starting) return;
    this.starting = true;
    const settings = { dice: preferences.dice };
    const battle = await attempt(call('battle', { type: 'new_battle', source, rules: this.rules, settings }));
    if (battle) goInstead(`battle/${battle.id}`);
    else this.starting = false;
  }

  async briefing(source: Source): Promise<Briefing> {
    const question = { type: 'briefing' } as const;
    const { answer } = await call('answer', { type: 'ask_scenario', source, rules: this.rules, question });
    return answer as Briefing;
  }
}
