import { call, type ReplyOf } from '../api/client';
import type { Request, ScenarioSummary } from '../api/wire';
import { attempt } from '../shell/notices.svelte';

type Asking<Type> = Extract<Request, { type: Type }>;

/** Everything that the home screen lists. */
export class Library {
  battles: ReplyOf<'battles'>;
  rosters: ReplyOf<'rosters'>;
  models: ReplyOf<'models'>;

  private constructor(
    readonly scenarios: ScenarioSummary[],
    battles: ReplyOf<'battles'>,
    rosters: ReplyOf<'rosters'>,
    models: ReplyOf<'models'>,
  ) {
    this.battles = $state.raw(battles);
    this.rosters = $state.raw(rosters);
    this.models = $state.raw(models);
  }

  static async load(): Promise<Library> {
    const [{ scenarios }, battles, rosters, models] = await Promise.all([
      call('scenarios', { type: 'scenarios' }),
      call('battles', { type: 'battles' }),
      call('rosters', { type: 'rosters' }),
      call('models', { type: 'models' }),
    ]);
    return new Library(scenarios, battles, rosters, models);
  }

  async changeBattle(
    request: Asking<'rename_battle' | 'delete_battle' | 'restore_battle'>,
  ): Promise<boolean> {
    const reply = await attempt(call('battles', request));
    this.battles = reply ?? this.battles;
    return reply !== undefined;
  }

  async changeModel(request: Asking<'delete_model' | 'restore_model'>): Promise<void> {
    this.models = (await attempt(call('models', request))) ?? this.models;
  }

  async changeRoster(request: Asking<'delete_roster' | 'restore_roster'>): Promise<void> {
    this.rosters = (await attempt(call('rosters', request))) ?? this.rosters;
  }
}
