import { createContext } from 'svelte';
import type { Colour, Command, Correction, SideId, SideView, UnitId, UnitView, View } from '../api/wire';
import type { Battle } from '../battle/battle.svelte';

export type OpenSheet =
  | { name: 'menu' | 'log' | 'score' | 'briefing' | 'settings' | 'corrections' }
  | { name: 'unit'; unit: UnitId }
  | { name: 'special'; sides: SideId[] }
  | { name: 'rules'; rule?: string };

/** What has been tapped towards the next command. It belongs to one step, and lapses with it. */
interface Draft {
  step: number;
  unit?: UnitId;
  target?: UnitId;
  /** The force that a phone shows. */
  looking?: SideId;
}

/** A firefight as this screen is playing it. What is allowed comes from the view's options alone. */
export class Play {
  sheet = $state.raw<OpenSheet>();
  private drafted: Draft = $state.raw({ step: -1 });

  constructor(readonly battle: Battle) {}

  get view(): View {
    return this.battle.now.view;
  }

  get colours(): Colour[] {
    return this.view.sides.map((side) => side.colour);
  }

  /** The side whose move it is. */
  get acting(): SideView {
    return this.side(this.view.options.side);
  }

  side(id: SideId): SideView {
    return this.view.sides[id] as SideView;
  }

  unit(id: UnitId): UnitView {
    return this.view.units[id] as UnitView;
  }

  private get draft(): Draft {
    const { step } = this.battle.now;
    return this.drafted.step === step ? this.drafted : { step };
  }

  get selected(): UnitView | undefined {
    const { unit } = this.draft;
    return unit !== undefined && this.canAct(unit) ? this.unit(unit) : undefined;
  }

  get target(): UnitView | undefined {
    const { target } = this.draft;
    return target !== undefined && this.canTarget(target) ? this.unit(target) : undefined;
  }

  get looking(): SideId {
    const firstTarget = this.view.options.targets.find((unit) => this.canTarget(unit));
    return this.draft.looking ?? (firstTarget === undefined ? this.acting.id : this.unit(firstTarget).side);
  }

  canAct(unit: UnitId): boolean {
    const { firers, movers, rallies } = this.view.options;
    return firers.includes(unit) || movers.includes(unit) || rallies.includes(unit);
  }

  canTarget(unit: UnitId): boolean {
    const { firers, targets } = this.view.options;
    return this.selected !== undefined && firers.includes(this.selected.id) && targets.includes(unit);
  }

  tap(unit: UnitId): void {
    if (this.canTarget(unit)) this.drafted = { ...this.draft, target: unit };
    else if (this.selected?.id === unit) this.cancel();
    else if (this.canAct(unit)) this.drafted = { step: this.draft.step, unit };
    else this.sheet = { name: 'unit', unit };
  }

  look(side: SideId): void {
    this.drafted = { ...this.draft, looking: side };
  }

  dropTarget(): void {
    this.drafted = { ...this.draft, target: undefined };
  }

  cancel(): void {
    this.drafted = { step: -1 };
  }

  async order(command: Command): Promise<boolean> {
    const draft = this.drafted;
    const done = await this.battle.play(command);
    if (done && this.drafted === draft) this.cancel();
    return done;
  }

  correct(correction: Correction): Promise<boolean> {
    return this.battle.tell({ type: 'correct', correction });
  }

  open(sheet: OpenSheet): void {
    this.sheet = sheet;
  }

  readonly close = (): void => {
    this.sheet = undefined;
  };
}

export const [usePlay, providePlay] = createContext<Play>();
