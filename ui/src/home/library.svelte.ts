import { call, type ReplyOf } from '../api/client';
import type { OwnScenario, Period, Request, ScenarioSummary } from '../api/wire';
import { attempt } from '../shell/notices.svelte';

type Asking<Type> = Extract<Request, { type: Type }>;

/** Everything that the home screen lists. */
export class Library {
  battles: ReplyOf<'battles'>;
  models: ReplyOf<'models'>;
  lessons: ReplyOf<'lessons'>;
  /** Those that can be played. */
  own: OwnScenario[];

  private constructor(
    readonly scenarios: ScenarioSummary[],
    readonly periods: Period[],
    own: OwnScenario[],
    battles: ReplyOf<'battles'>,
    models: ReplyOf<'models'>,
    lessons: ReplyOf<'lessons'>,
  ) {
    this.lessons = $state.raw(lessons);
    this.own = $state.raw(own);
    this.battles = $state.raw(battles);
    this.models = $state.raw(models);
  }

  static async load(): Promise<Library> {
    const [{ scenarios }, { periods }, battles, own, models, lessons] = await Promise.all([
      call('scenarios', { type: 'scenarios' }),
      call('ready_forces', { type: 'ready_forces' }),
      call('battles', { type: 'battles' }),
      call('own_scenarios', { type: 'own_scenarios' }),
      call('models', { type: 'models' }),
      call('lessons', { type: 'lessons' }),
    ]);
    return new Library(
      scenarios,
      periods,
      own.scenarios.filter(({ playable }) => playable),
      battles,
      models,
      lessons,
    );
  }

  async changeBattle(
    request: Asking<'rename_battle' | 'delete_battle' | 'restore_battle'>,
  ): Promise<boolean> {
    const reply = await attempt(call('battles', request));
    this.battles = reply ?? this.battles;
    if (this.lessons.leads) await this.askLessons('lessons');
    return reply !== undefined;
  }

  async askLessons(type: 'lessons' | 'dismiss_lessons'): Promise<void> {
    this.lessons = (await attempt(call('lessons', { type }))) ?? this.lessons;
  }

  async changeModel(request: Asking<'delete_model' | 'restore_model'>): Promise<void> {
    this.models = (await attempt(call('models', request))) ?? this.models;
  }
}
