import { call } from '../../../api/client';
import type { PatrolOrder, PatrolTrial, RuleSetId, Source } from '../../../api/wire';
import { taps } from '../../../shell/taps.svelte';
import { Changes } from '../setup/changes.svelte';

/** A patrol's rule set is copied into it, since its enemy is scaled under those rules. */
export class PatrolChanges extends Changes {
  protected override readonly mapAtFirst = true;

  override scenario(source: Source): ReturnType<Changes['scenario']> {
    return { ...super.scenario(source), rule_set: undefined };
  }

  override setRuleSet(_: Source, ruleSet?: RuleSetId): Promise<void> {
    if (ruleSet !== this.ruleSet) [this.ruleSet, this.choices] = [ruleSet, {}];
    return Promise.resolve();
  }
}

export interface Made {
  mission: string;
  source: Extract<Source, { file: unknown }>;
  /** Its id among the player's scenarios, once it is kept. */
  kept?: number;
}

/** Asks for a patrol a trial at a time, so that the app can answer other things between. */
export class Maker {
  /** While there is `progress`, it is only fit to be read. */
  made = $state.raw<Made>();
  error = $state.raw<unknown>();
  /** From 0 to 1, while one is being made. */
  progress = $state<number>();
  private wanted?: PatrolOrder;

  async make(order: PatrolOrder): Promise<void> {
    [this.wanted, this.error, this.progress] = [order, undefined, 0];
    try {
      for (let trials: PatrolTrial[] = []; ;) {
        const reply = await taps.aside(() =>
          call('generated', { type: 'generate_scenario', ...order, trials }),
        );
        if (this.wanted !== order) return;
        trials = reply.trials;
        this.progress = reply.file ? undefined : trials.length / (trials.length + reply.trials_left);
        const text = reply.file?.text ?? reply.preview;
        if (text) this.made = { mission: reply.mission, source: { file: { text } } };
        if (reply.file) return;
      }
    } catch (error) {
      if (this.wanted === order) [this.made, this.error, this.progress] = [undefined, error, undefined];
    }
  }

  stop(): void {
    this.wanted = undefined;
  }
}
