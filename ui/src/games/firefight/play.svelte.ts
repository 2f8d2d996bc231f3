import { createContext } from 'svelte';
import type {
  Answer,
  AssetId,
  BuildingId,
  Change,
  Colour,
  Command,
  Correction,
  Drawn,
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
import { steady } from '../../battle/unchanged';
import type { Hosting } from '../../host/hosting.svelte';
import { isSame } from '../../parts/options';
import { coloursOf } from './words';
import { LiveMap } from './map/live.svelte';
import { playOn } from './solo/playOn';

export interface Firefight {
  view: View;
  command: Command;
  question: Question;
  answer: Answer;
}

export type VillageSheet = { name: 'add' | 'conditions' } | { name: 'building'; building: BuildingId };

export type OpenSheet =
  | { name: 'menu' | 'log' | 'score' | 'briefing' | 'settings' | 'corrections' | 'print' | 'markers' }
  | { name: 'add_unit' | 'secrets' | 'plan' }
  | { name: 'unit' | 'orders'; unit: UnitId }
  | { name: 'blinds'; side?: SideId }
  | { name: 'table'; unit?: UnitId }
  | { name: 'special'; sides: SideId[]; reacting?: SideId[] }
  | { name: 'support'; asset: AssetId; unit?: UnitId }
  | { name: 'rules'; rule?: string }
  | VillageSheet;

/** What has been tapped towards the next command. It belongs to one moment, and lapses with it. */
interface Draft {
  moment?: string;
  unit?: UnitId;
  target?: Target;
  /** It is to be an assault, though it could be a shot. */
  assault?: boolean;
  /** What a phone shows. */
  looking?: SideId | 'village';
}

/** A firefight as this screen is playing it. What is allowed comes from the view's options alone. */
export class Play extends TablePlay<Firefight, OpenSheet> {
  private drafted: Draft = $state.raw({});

  /** What a waiting phone shows. It lasts for the other side's whole turn. */
  private watched = $state.raw<{ turn: string; looking: SideId | 'village' }>();

  // Every tile reads these, and they seldom change.
  private readonly steadyColours = $derived.by(steady(() => coloursOf(this.view)));
  readonly weapons = $derived(this.view.weapons);
  readonly hasMarkers = $derived(this.view.markers.length > 0);
  readonly hasPeople = $derived(Boolean(this.view.people));

  readonly map: LiveMap = new LiveMap(this);

  constructor(
    battle: Battle<Firefight>,
    private readonly hosting: Hosting | null,
  ) {
    super(battle);
  }

  override side(id: SideId): SideView {
    return this.view.civilians?.id === id ? this.view.civilians : super.side(id);
  }

  override get colours(): Colour[] {
    return this.steadyColours;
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

  /** A marker or a reaction can come at any moment of a turn, and must not cost anybody their taps. */
  private get draft(): Draft {
    const { activation, markers } = this.view;
    const moment = activation.reaction || markers.length > 0 ? this.turn : String(this.battle.now.step);
    return this.drafted.moment === moment ? this.drafted : { moment };
  }

  /** The one unit that this turn is for, while it has its orders or its shot to come. It needs no tap. */
  get activated(): UnitId | undefined {
    const { activation, options } = this.view;
    const isAlone = activation.system !== 'hand' && this.acting.played?.activations === 1;
    const unit = activation.unit ?? (isAlone ? options.firers.find((id) => this.hasBegun(id)) : undefined);
    if (unit === undefined || !this.canAct(unit)) return undefined;
    return options.firers.includes(unit) || !this.hasBegun(unit) ? unit : undefined;
  }

  readonly selected: UnitView | undefined = $derived.by(() => {
    const { unit } = this.draft;
    const id = unit !== undefined && (this.canAct(unit) || this.canReact(unit)) ? unit : this.activated;
    return id === undefined ? undefined : this.unit(id);
  });

  /** The selected unit is on watch, and is to fire in an enemy's turn. */
  get reacting(): boolean {
    return this.selected !== undefined && this.canReact(this.selected.id);
  }

  get target(): Target | undefined {
    return this.aiming ? this.draft.target : undefined;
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

  /** The blind that the selected unit is about to look at. */
  get spotting(): UnitView | undefined {
    const { target } = this.draft;
    return typeof target === 'number' && this.canSpot(target) ? this.unit(target) : undefined;
  }

  readonly aiming: boolean = $derived((this.shotAt ?? this.assaultOn ?? this.spotting) !== undefined);

  isChosen(unit: UnitId): boolean {
    return this.selected?.id === unit || (this.aiming && this.draft.target === unit);
  }

  private get turn(): string {
    const { round, active, activation } = this.view;
    return `${round} ${active} ${activation.spent.join()}`;
  }

  readonly looking: SideId | 'village' | 'map' = $derived.by(() => {
    if (this.view.map && this.map.inFront) return 'map';
    if (!this.acting.ours && !this.reacting && this.watched?.turn === this.turn) return this.watched.looking;
    const firstTarget = this.view.units.find(({ id }) => this.canTarget(id));
    return this.draft.looking ?? firstTarget?.side ?? (this.own ?? this.acting).id;
  });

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
    const { firers, movers, rallies, assaulters, watchers, spotters } = this.view.options;
    const offers = [this.view.options.landers, firers, movers, rallies, assaulters, watchers, spotters];
    return !this.view.solo && offers.some((units) => units.includes(unit));
  }

  private hasBegun(unit: UnitId): boolean {
    return Object.values(this.unit(unit).acted).some(Boolean);
  }

  canReact(unit: UnitId): boolean {
    return this.view.options.reactors.includes(unit) && !this.side(this.unit(unit).side).solo;
  }

  canDraw(drawn: Drawn): boolean {
    return this.view.options.draws.some((it) => isSame(it, drawn));
  }

  canFireAt(target: Target): boolean {
    const { firers, targets, building_targets, reaction_targets } = this.view.options;
    if (this.reacting) return typeof target === 'number' && reaction_targets.includes(target);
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

  canSpot(blind: UnitId): boolean {
    const { spotters, spot_targets } = this.view.options;
    return this.selected !== undefined && spotters.includes(this.selected.id) && spot_targets.includes(blind);
  }

  canTarget(unit: UnitId): boolean {
    return this.canFireAt(unit) || this.canAssault(unit) || this.canSpot(unit);
  }

  tap(unit: UnitId): void {
    if (this.canAct(unit)) this.battle.unread.moveOn();
    if (this.canDraw({ unit })) void this.draw({ unit });
    else if (this.canTarget(unit)) this.aimAt(unit);
    else if (this.selected?.id === unit) this.cancel();
    else if (this.canAct(unit)) this.select(unit);
    else this.open({ name: 'unit', unit });
  }

  select(unit: UnitId, target?: Target): void {
    this.drafted = { moment: this.draft.moment, unit, target };
  }

  /** It aims at the enemy that is acting, if it is plain which that is. */
  react(unit: UnitId): void {
    const { options, activation } = this.view;
    const targets = options.reaction_targets;
    const acting = targets.filter((id) => this.hasBegun(id) && !this.unit(id).spent);
    const [only] = [acting, targets].find(({ length }) => length === 1) ?? [];
    const likely = [this.selected?.id, activation.unit, only].find((id) => targets.some((it) => it === id));
    this.select(unit, likely ?? undefined);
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
    this.map.inFront = false;
    this.drafted = { ...this.draft, looking };
    this.watched = { turn: this.turn, looking };
  }

  dropTarget(): void {
    this.drafted = { ...this.draft, target: undefined };
  }

  cancel(): void {
    this.drafted = {};
  }

  async order(command: Command): Promise<boolean> {
    const draft = this.drafted;
    const done = await this.battle.play(command);
    if (done && this.drafted === draft) this.cancel();
    if (done && this.view.solo) await playOn(this, command);
    return done;
  }

  /** Where the rules let a unit move and then fire, it stays in hand. */
  async move(unit: UnitId, command: Command): Promise<boolean> {
    const done = await this.order(command);
    const { activation, options } = this.view;
    if (done && activation.order !== 'fire_then_move' && options.firers.includes(unit)) this.select(unit);
    return done;
  }

  /** A token that is drawn while a turn is open ends that turn, so that it is one tap and not two. */
  async draw(drawn: Drawn): Promise<void> {
    if (this.view.options.end_turn && !(await this.order({ type: 'end_turn' }))) return;
    if (this.canDraw(drawn)) await this.order({ type: 'draw', drawn });
  }

  /** A unit is mostly revealed so that it can fire, so it stays in hand. */
  async reveal(unit: UnitId): Promise<void> {
    if (!(await this.battle.tell({ type: 'reveal', unit }))) return;
    if (this.canAct(unit)) this.select(unit);
    else if (this.canReact(unit)) this.react(unit);
  }

  correct(correction: Correction): Promise<boolean> {
    return this.battle.tell({ type: 'correct', correction });
  }

  readonly changeVillage = (change: Change): Promise<boolean> =>
    this.battle.tell({ type: 'building', change });

  readonly measure = (model: Model): Promise<Measures> => this.battle.ask({ type: 'building', model });
}

export const [usePlay, providePlay] = createContext<Play>();
