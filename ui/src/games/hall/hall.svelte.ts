import { createContext, untrack } from 'svelte';
import { postsOf } from '../../api/seats';
import type {
  Announcement,
  Colour,
  HallAnswer,
  HallBriefing,
  HallCommand,
  HallDeed,
  HallHex,
  HallPhase,
  HallQuestion,
  HallTeam,
  HallTurn,
  HallView,
  SideId,
  Stock,
  TeamId,
} from '../../api/wire';
import type { Battle } from '../../battle/battle.svelte';
import { latest, type Latest } from '../../shell/latest.svelte';
import { present } from '../../parts/present';

export interface HallGame {
  view: HallView;
  command: HallCommand;
  question: HallQuestion;
  answer: HallAnswer;
}

export const phases: Record<HallPhase, string> = {
  lobby: 'Lobby',
  plan: 'Plan',
  orders: 'Orders',
  control: 'Control',
  choosing: 'Results',
  results: 'Results',
  over: 'Debrief',
};

export const nothing = (): Stock => ({ ap: 0, ammo: 0, cards: [] });
export const isEmpty = ({ ap, ammo, cards }: Stock): boolean => ap + ammo + cards.length === 0;

/** A game in a hall, with the names that its views leave out. */
export class Hall {
  constructor(
    readonly battle: Battle<HallGame>,
    readonly briefing: HallBriefing,
  ) {}

  get view(): HallView {
    return this.battle.now.view;
  }

  /** Views come several times a second in a full hall, so a new one does not ask the question again. */
  readonly ask: Battle<HallGame>['ask'] = (question) => untrack(() => this.battle.ask(question));

  team(id: TeamId): HallTeam {
    return present(this.briefing.teams[id]);
  }

  isUnder(team: TeamId, superior: TeamId): boolean {
    const { parent } = this.team(team);
    return parent !== null && (parent === superior || this.isUnder(parent, superior));
  }

  colour(side: SideId | null): Colour {
    return side === null ? 'grey' : present(this.briefing.sides[side])[1];
  }

  /** It names the turn on screen, so that a resend after a dropout cannot land in the next. */
  act(team: TeamId, does: HallDeed): Promise<boolean> {
    return this.battle.tell({ type: 'team', team, turn: this.view.turn, does });
  }

  /** As the answer to a retreat or a follow-up. */
  canChoose(hex: HallHex): boolean {
    return this.view.choice?.options.some(([, it]) => it === hex) ?? false;
  }

  choose(hex: HallHex | null): Promise<boolean> {
    return this.battle.play({ type: 'choose', unit: present(this.view.choice).unit, hex });
  }

  takeDown({ number, side }: Announcement): Promise<boolean> {
    return this.battle.tell({ type: 'take_down', number, side });
  }

  /** The words that say who an announcement was for, if it was not for all. */
  audience({ side }: Announcement): string {
    return side === null ? '' : `, to ${present(this.briefing.sides[side])[0]}`;
  }

  /** Its only role there is that of support officer. */
  onlySupplies(team: TeamId): boolean {
    const posts = postsOf(this.battle.now.seat).filter((post) => post.team === team);
    return posts.length > 0 && posts.every(({ role }) => role === 'support');
  }

  inWords({ ap, ammo, cards }: Stock): string {
    const parts = [
      ap && `${ap} AP`,
      ammo && `${ammo} Ammo`,
      ...cards.map((it) => present(this.briefing.cards[it]).name),
    ];
    return parts.filter(Boolean).join(', ') || 'nothing';
  }

  /** A published turn, kept current. Only a public change can add to it, so a draft fetches nothing. */
  follow(number: () => number): Latest<(HallTurn & { turn: number }) | undefined> {
    const key = $derived(`${number()} ${this.battle.now.line}`);
    return latest(async () => {
      const turn = Number.parseInt(key);
      return turn > 0 ? { ...(await this.ask({ type: 'turn', turn })), turn } : undefined;
    });
  }
}

export const [useHall, provideHall] = createContext<Hall>();
