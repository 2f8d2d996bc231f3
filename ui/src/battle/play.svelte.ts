import type { Colour, SideId, UnitId } from '../api/wire';
import type { Battle, Game } from './battle.svelte';

type Sided = Game & { view: { sides: { colour: Colour }[]; units: object[] } };

/** What the screen of any game of sides and units keeps: its battle, and the sheet that is open. */
export class TablePlay<G extends Sided, Sheet> {
  sheet = $state.raw<Sheet>();

  constructor(readonly battle: Battle<G>) {}

  get view(): G['view'] {
    return this.battle.now.view;
  }

  get colours(): Colour[] {
    return this.view.sides.map(({ colour }) => colour);
  }

  side(id: SideId): G['view']['sides'][number] {
    return this.view.sides[id] as G['view']['sides'][number];
  }

  unit(id: UnitId): G['view']['units'][number] {
    return this.view.units[id] as G['view']['units'][number];
  }

  open(sheet: Sheet): void {
    this.sheet = sheet;
  }

  readonly close = (): void => {
    this.sheet = undefined;
  };
}
