import { call, type ReplyOf } from '../api/client';
import type { Request, ScenarioSummary } from '../api/wire';
import { attempt } from '../shell/notices.svelte';

type Asking<Type> = Extract<Request, { type: Type }>;

/** Everything that the home screen lists. */
export class Library {
  battles: ReplyOf<'battles'>;
  rosters: ReplyOf<'rosters'>;

  private constructor(
    readonly scenarios: ScenarioSummary[],
    battles: ReplyOf<'battles'>,
    rosters: ReplyOf<'rosters'>,
  ) {
    this.battles = $state.raw(battles);
    this.rosters = $state.raw(rosters);
  }

  static async load(): Promise<Library> {
    const [{ scenarios }, battles, rosters] = await Promise.all([
      call('scenarios', { type: 'scenarios' }),
      call('battles', { type: 'battles' }),
      call('rosters', { type: 'rosters' }),
    ]);
    return new Library(scenarios, battles, rosters);
  }

  async changeBattle(
    request: Asking<'rename_battle' | 'delete_battle' | 'restore_battle'>,
  ): Promise<boolean> {
    const reply = await attempt(call('battles', request));
    this.battles = reply ?? this.battles;
    return reply !== undefined;
  }

  async changeRoster(request: Asking<'delete_roster' | 'restore_roster'>): Promise<void> {
    this.rosters = (await attempt(call('rosters', request))) ?? this.rosters;
  }
}
