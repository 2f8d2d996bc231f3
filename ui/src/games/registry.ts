import type { Component } from 'svelte';
import type { GameKind, Passage, ScenarioSummary, Source } from '../api/wire';
import type { Battle, Game } from '../battle/battle.svelte';
import type { PartsFor } from '../workshop/scenarios/context';
import buildings from './buildings/screens';
import firefight from './firefight/screens';
import hall from './hall/screens';
import ogre from './ogre/screens';

type OnDemand<Props extends Record<string, unknown>> = () => Promise<{ default: Component<Props> }>;

export type ReplayMapProps = {
  /** The last of them has a map. */
  passages: Passage[];
  /** By id. */
  units: { left: number; full: number }[];
  photo?: string;
};

/** All that the rest of the UI knows of a game. */
export interface Screens<G extends Game = Game> {
  battle: OnDemand<{ battle: Battle<G> }>;
  /** The start screen of one of its scenarios. */
  setup: OnDemand<{ source: Source }>;
  /** What it adds to the scenario editor, which offers it under this title. */
  editor?: { title: string; parts: () => Promise<{ default: PartsFor }> };
  /** On a scenario's card. */
  picture: Component<{ scenario: ScenarioSummary }>;
  /** Its section of the home screen, below the firefight's. */
  shelf?: { title: string; note: string };
  hasReport: boolean;
  /** For a report whose passages have a map. */
  replayMap?: OnDemand<ReplayMapProps>;
  /** The host is its umpire, and teams come in by printed cards. */
  isUmpired: boolean;
}

/** The only list of the games. A battle's `game` says which view it has, which the types cannot see. */
export const games = { firefight, buildings, ogre, plenary: hall } satisfies Record<
  GameKind,
  unknown
> as unknown as Record<GameKind, Screens>;

/** The battles that need no scenario. */
export const unscripted: Record<'quick' | 'patrol', OnDemand<{ campaign?: number }>> = {
  quick: () => import('./firefight/setup/QuickBattle.svelte'),
  patrol: () => import('./firefight/patrol/Patrol.svelte'),
};
