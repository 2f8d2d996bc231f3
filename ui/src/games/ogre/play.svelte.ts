import { createContext, untrack } from 'svelte';
import type {
  Declaration,
  Gun,
  OgreAnswer,
  OgreCommand,
  OgreCorrection,
  OgreQuestion,
  OgreSideView,
  OgreTarget,
  OgreUnitView,
  OgreView,
  SideId,
  UnitId,
} from '../../api/wire';
import type { Battle } from '../../battle/battle.svelte';
import { TablePlay } from '../../battle/play.svelte';
import { attempt } from '../../shell/notices.svelte';
import { taps } from '../../shell/taps.svelte';
import { mayBegin, mayEnd } from './warnings';

export interface Ogre {
  view: OgreView;
  command: OgreCommand;
  question: OgreQuestion;
  answer: OgreAnswer;
}

export type OpenSheet =
  | { name: 'menu' | 'log' | 'score' | 'briefing' | 'settings' | 'corrections' | 'partisans' }
  | { name: 'mission' | 'declare' | 'print' }
  | { name: 'rules'; rule?: string }
  | { name: 'unit'; unit: UnitId }
  | { name: 'hex'; hex: string }
  | { name: 'launch'; unit?: UnitId }
  | { name: 'secrets' | 'add'; side: SideId }
  | { name: 'muster'; side: SideId; group?: string; title?: string };

/** What the player is in the middle of choosing. None of it is stored. */
export class Play extends TablePlay<Ogre, OpenSheet> {
  guns = $state.raw<Gun[]>([]);
  target = $state.raw<OgreTarget>();
  mover = $state<UnitId>();
  /** The enemy that the mover is going into. */
  victim = $state<UnitId>();
  /** The next tap on the city is a move by road. */
  road = $state(false);
  /** Hexes, for the next try at a cruise missile. */
  flown = $state(0);
  /** What a phone shows. */
  looking = $state<SideId | 'city'>(0);

  constructor(battle: Battle<Ogre>) {
    super(battle);
    const step = $derived(battle.now.step);
    const whose = $derived(`${this.view.stage.side} ${this.view.stage.waiting}`);
    $effect.pre(() => {
      void step;
      untrack(() => {
        if (this.guns.length > 0) this.lookAtStage();
        // During the set-up the other side's steps must not take a counter out of the player's hand.
        if (this.view.phase !== 'set_up') this.clear();
      });
    });
    $effect.pre(() => {
      void whose;
      untrack(() => this.lookAtStage());
    });
  }

  get inOverrun(): boolean {
    return this.view.units.some((unit) => unit.in_overrun);
  }

  /** The one unit that is picked, if there is just one. */
  get picked(): OgreUnitView | undefined {
    const [first, ...rest] = [
      ...this.guns.map(({ unit }) => unit),
      ...(this.mover === undefined ? [] : [this.mover]),
    ];
    return first !== undefined && rest.every((id) => id === first) ? this.unit(first) : undefined;
  }

  standing(keep: (unit: OgreUnitView) => boolean): OgreUnitView[] {
    return this.view.units.filter((unit) => unit.fate === null && keep(unit));
  }

  isInCity(hex: string | null | undefined): boolean {
    return this.view.city?.hexes.some(({ label }) => label === hex) ?? false;
  }

  count(unit: UnitId, weapon?: number): number {
    return this.guns.find((gun) => gun.unit === unit && (weapon ?? gun.weapon) === gun.weapon)?.count ?? 0;
  }

  /** A unit's own attack is picked whole, and then a squad less at each tap. Weapons are added one at a time. */
  pickGun(unit: OgreUnitView, weapon: number): void {
    const arm = unit.record?.arms[weapon];
    if (!arm) return;
    const [now, round] = [this.count(unit.id, weapon), arm.ready + 1];
    const count = (now + (arm.sort === 'own' ? arm.ready : 1)) % round;
    const others = this.guns.filter((gun) => gun.unit !== unit.id || gun.weapon !== weapon);
    this.guns = count > 0 ? [...others, { unit: unit.id, weapon, count }] : others;
    if (this.guns.length === 0) this.target = undefined;
  }

  /** `part` is one of an Ogre's weapons, or its treads. */
  tap(unit: OgreUnitView, part?: number | 'treads'): void {
    const { waiting, side } = this.view.stage;
    const arms = part === 'treads' ? [] : (unit.record?.arms ?? []);
    const gun = (can: (arm: (typeof arms)[number]) => boolean): number =>
      arms.findIndex(
        (arm, at) => (typeof part === 'number' ? at === part : unit.record?.class !== 'ogre') && can(arm),
      );
    const [toFire, toIntercept] = [gun((arm) => arm.ready > 0), gun((arm) => arm.can_intercept)];
    const isEnemy = unit.side !== side && unit.fate === null;
    if (toIntercept >= 0) {
      void this.order({
        type: 'intercept',
        gun: { unit: unit.id, weapon: toIntercept, count: 1 },
        flown: this.flown,
      });
    } else if (toFire >= 0) {
      const isFirst = this.guns.length === 0;
      this.battle.unread.moveOn();
      if (part === undefined && this.count(unit.id) > 0)
        this.guns = this.guns.filter((it) => it.unit !== unit.id);
      else this.pickGun(unit, toFire);
      if (isFirst && this.isInCity(unit.hex)) this.looking = 'city';
      else if (isFirst) this.lookAtEnemy();
    } else if (this.guns.length > 0 && isEnemy) {
      this.aim(unit, part);
    } else if (this.mover !== undefined && isEnemy && waiting === 'moves') {
      this.victim = unit.id;
    } else if (part === undefined && (unit.can_move || unit.can_close)) {
      this.battle.unread.moveOn();
      this.mover = this.mover === unit.id ? undefined : unit.id;
      if (this.view.city && this.mover !== undefined) this.looking = 'city';
    } else {
      this.open({ name: 'unit', unit: unit.id });
    }
  }

  aim({ id: unit }: OgreUnitView, part?: number | 'treads'): void {
    this.target = typeof part === 'number' ? { type: 'weapon', unit, weapon: part } : { type: 'unit', unit };
    this.close();
  }

  tapHex(hex: string): void {
    const { waiting, side } = this.view.stage;
    const [enemy, ...more] = this.standing(
      (it) => it.hex === hex && it.side !== side && it.record?.class !== 'building',
    );
    if (waiting === 'calming' && this.side(side).ours) void this.order({ type: 'calm', hex });
    else if (this.mover !== undefined && enemy && waiting === 'moves') this.victim = enemy.id;
    else if (this.mover !== undefined)
      void this.order({ type: 'move', unit: this.mover, hex, road: this.road });
    else if (this.guns.length > 0 && enemy && more.length === 0 && enemy.record?.class !== 'ogre')
      this.aim(enemy);
    else this.open({ name: 'hex', hex });
  }

  /** To place a unit that only its owner can tell from the others. */
  pickUp(unit: UnitId): void {
    this.mover = unit;
    this.sheet = this.view.city ? undefined : { name: 'unit', unit };
    if (this.view.city) this.looking = 'city';
  }

  lookAtEnemy(): void {
    const enemy = this.standing((unit) => unit.side !== this.view.stage.side)[0]?.side;
    this.looking = this.view.under_fire ?? enemy ?? this.looking;
  }

  clear(): void {
    [this.guns, this.target, this.mover, this.victim] = [[], undefined, undefined, undefined];
  }

  /** Both sides set up at once, so nothing there answers a step. */
  async order(command: OgreCommand): Promise<boolean> {
    const isSettingUp = this.view.phase === 'set_up' && command.type !== 'roll' && command.type !== 'answer';
    const done = await (isSettingUp ? this.battle.tell(command) : this.battle.play(command));
    if (done && isSettingUp) this.clear();
    if (done && command.type === 'move')
      this.looking = this.view.city && this.looking === 'city' ? 'city' : this.unit(command.unit).side;
    return done;
  }

  /** Closes the sheet that it was given from. */
  async orderAndClose(command: OgreCommand): Promise<void> {
    if (await this.order(command)) this.close();
  }

  async declare({ side, trigger, name, ends_battle }: Declaration, unit?: UnitId): Promise<void> {
    if (ends_battle && !(await mayEnd(this.view, `${name}?`, 'That ends the battle.', name))) return;
    await this.orderAndClose({ type: 'declare', side, trigger, unit });
  }

  /** Ends the set-up, the phase or the round. */
  async next(): Promise<void> {
    const miners = this.view.sides.filter(({ ours, has_mines }) => ours && has_mines);
    if (this.view.phase === 'set_up' && miners.length > 0) {
      const seen = await attempt(taps.waitFor(Promise.all(miners.map(({ id }) => this.viewOf(id)))));
      const sides = seen?.flatMap((view, at) => view.sides.filter(({ id }) => id === miners[at]?.id));
      if (!sides || !(await mayBegin(sides))) return;
      // Another device may have begun while this one asked.
      if (this.battle.now.view.phase !== 'set_up') return;
    }
    await this.order({ type: 'next' });
  }

  /** The battle as one side sees it, which a shared device must not keep. */
  async viewOf(id: SideId): Promise<OgreView> {
    const { secrets, seat } = this.side(id);
    return secrets ? this.view : (await this.battle.peek({ side: seat })).view;
  }

  /** Opens the market for a side's own force, or else for the first of its groups that is still to be bought. */
  buyNext({ id: side, mustered, reserves }: OgreSideView): void {
    const reserve = mustered ? reserves.find(({ bought }) => !bought) : undefined;
    this.open({ name: 'muster', side, group: reserve?.group, title: reserve?.name });
  }

  correct(correction: OgreCorrection): Promise<boolean> {
    return this.battle.tell({ type: 'correct', correction });
  }

  private lookAtStage(): void {
    const { side, waiting } = this.view.stage;
    const own = this.view.sides.find(({ ours }) => ours)?.id ?? side;
    if (waiting === 'calming') this.looking = 'city';
    else if (!['roll', 'question', 'nothing'].includes(waiting))
      this.looking = this.side(side).ours ? side : own;
  }
}

export const [usePlay, providePlay] = createContext<Play>();
