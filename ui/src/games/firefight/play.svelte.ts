import { createContext } from 'svelte';
import type {
  Answer,
  BuildingId,
  Change,
  Command,
  Correction,
  Measures,
  Model,
  Question,
  RollView,
  Shelter,
  SideId,
  SideView,
  Target,
  UnitId,
  UnitView,
  View,
} from '../../api/wire';
import type { Battle } from '../../battle/battle.svelte';
import { TablePlay } from '../../battle/play.svelte';
import type { Hosting } from '../../host/hosting.svelte';

export interface Firefight {
  view: View;
  command: Command;
  question: Question;
  answer: Answer;
}

export type VillageSheet = { name: 'add' | 'conditions' } | { name: 'building'; building: BuildingId };

export type OpenSheet =
  | { name: 'menu' | 'log' | 'score' | 'briefing' | 'settings' | 'corrections' | 'print' }
  | { name: 'unit' | 'orders'; unit: UnitId }
  | { name: 'table'; unit?: UnitId }
  | { name: 'special'; sides: SideId[] }
  | { name: 'rules'; rule?: string }
  | VillageSheet;

/** What has been tapped towards the next command. It belongs to one step, and lapses with it. */
interface Draft {
  step: number;
  unit?: UnitId;
  target?: Target;
  /** It is to be an assault, though it could be a shot. */
  assault?: boolean;
  /** What a phone shows. */
  looking?: SideId | 'village';
}

/** A firefight as this screen is playing it. What is allowed comes from the view's options alone. */
export class Play extends TablePlay<Firefight, OpenSheet> {
  private drafted: Draft = $state.raw({ step: -1 });

  /** What a waiting phone shows. It lasts for the other side's whole turn. */
  private watched = $state.raw<{ turn: string; looking: SideId | 'village' }>();

  constructor(
    battle: Battle<Firefight>,
    private readonly hosting: Hosting | null,
  ) {
    super(battle);
  }

  /** The side whose move it is. */
  get acting(): SideView {
    return this.side(this.view.options.side);
  }

  /** The one side that this device plays, if it has a side's seat. */
  get own(): SideView | undefined {
    const { seat } = this.battle.now;
    return typeof seat === 'object' && 'side' in seat ? this.side(seat.side) : undefined;
  }

  /** On a shared host, a side that has a phone keeps its secrets there. */
  keepsSecretsOf(side: SideId): boolean {
    return (
      this.side(side).ours &&
      !this.side(side).solo &&
      !(this.battle.now.seat === 'shared' && this.hosting?.hasAPhone(side))
    );
  }

  /** The roll that is due, unless it is another seat's secret. */
  get roll(): RollView | null {
    const { roll } = this.view.options;
    return roll?.secret && !this.keepsSecretsOf(roll.side) ? null : roll;
  }

  private get draft(): Draft {
    const { step } = this.battle.now;
    return this.drafted.step === step ? this.drafted : { step };
  }

  get selected(): UnitView | undefined {
    const { unit } = this.draft;
    return unit !== undefined && this.canAct(unit) ? this.unit(unit) : undefined;
  }

  /** What the selected unit is about to fire at. */
  get shotAt(): Target | undefined {
    const { target, assault } = this.draft;
    return target !== undefined && !assault && this.canFireAt(target) ? target : undefined;
  }

  get assaultOn(): UnitView | undefined {
    const { target } = this.draft;
    return this.shotAt === undefined && typeof target === 'number' && this.canAssault(target)
      ? this.unit(target)
      : undefined;
  }

  get aiming(): boolean {
    return (this.shotAt ?? this.assaultOn) !== undefined;
  }

  isChosen(unit: UnitId): boolean {
    return this.selected?.id === unit || (this.aiming && this.draft.target === unit);
  }

  private get turn(): string {
    return `${this.view.round} ${this.view.active}`;
  }

  get looking(): SideId | 'village' {
    if (!this.acting.ours && this.watched?.turn === this.turn) return this.watched.looking;
    const firstTarget = this.view.units.find(({ id }) => this.canTarget(id));
    return this.draft.looking ?? firstTarget?.side ?? (this.own ?? this.acting).id;
  }

  occupants(building: BuildingId): UnitView[] {
    return this.view.units.filter(
      ({ inside, on_table }) => on_table && inside && 'building' in inside && inside.building === building,
    );
  }

  /** The first of these that does not stand where the table's photo has it. */
  unplaced(units: UnitId[]): UnitId | undefined {
    return units.find(
      (id) => !this.view.layout?.units.some(({ unit, has_moved }) => unit === id && !has_moved),
    );
  }

  placeName(place: Shelter): string {
    if ('vehicle' in place) return this.unit(place.vehicle).label;
    return this.view.village.buildings.find(({ id }) => id === place.building)?.model.name ?? '';
  }

  canAct(unit: UnitId): boolean {
    const { firers, movers, rallies, assaulters } = this.view.options;
    return !this.view.solo && [firers, movers, rallies, assaulters].some((units) => units.includes(unit));
  }

  canFireAt(target: Target): boolean {
    const { firers, targets, building_targets } = this.view.options;
    const offered =
      typeof target === 'number' ? targets.includes(target) : building_targets.includes(target.building);
    return offered && this.selected !== undefined && firers.includes(this.selected.id);
  }

  canAssault(target: UnitId): boolean {
    const { assaulters, assault_targets } = this.view.options;
    return (
      this.selected !== undefined && assaulters.includes(this.selected.id) && assault_targets.includes(target)
    );
  }

  canTarget(unit: UnitId): boolean {
    return this.canFireAt(unit) || this.canAssault(unit);
  }

  tap(unit: UnitId): void {
    if (this.canAct(unit)) this.battle.unread.moveOn();
    if (this.canTarget(unit)) this.aimAt(unit);
    else if (this.selected?.id === unit) this.cancel();
    else if (this.canAct(unit)) this.drafted = { step: this.draft.step, unit };
    else this.open({ name: 'unit', unit });
  }

  tapBuilding(building: BuildingId): void {
    const enemy = this.occupants(building).find(({ id }) => this.canTarget(id));
    if (enemy) this.aimAt(enemy.id);
    else this.open({ name: 'building', building });
  }

  aimAt(target: Target, assault = false): void {
    this.drafted = { ...this.draft, target, assault };
  }

  look(looking: SideId | 'village'): void {
    this.drafted = { ...this.draft, looking };
    this.watched = { turn: this.turn, looking };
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

  readonly changeVillage = (change: Change): Promise<boolean> =>
    this.battle.tell({ type: 'building', change });

  readonly measure = (model: Model): Promise<Measures> => this.battle.ask({ type: 'building', model });
}

export const [usePlay, providePlay] = createContext<Play>();
