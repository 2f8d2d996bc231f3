import { createContext } from 'svelte';
import { call } from '../api/client';
import { device } from '../api/device.svelte';
import { postsOf, sideOf } from '../api/seats';
import { news } from '../api/transport';
import type { Invitation, Request, Seat, SideId, TeamId } from '../api/wire';
import type { Battle } from '../battle/battle.svelte';
import { games } from '../games/registry';
import { isConfirmed } from '../shell/asking.svelte';
import { attempt, notices } from '../shell/notices.svelte';
import { askForLocalNetwork } from './android';
import { mayEndInvitation } from './ending';

type Deed = Extract<
  Request,
  {
    type:
      'invite' | 'move_invitation' | 'revoke_invitation' | 'sit' | 'add_guest' | 'free_seat' | 'hand_over';
  }
>;

const RETRY_MS = 1000;

/** The host's side of a battle that phones are invited to. */
export class Hosting {
  invitation = $state.raw<Invitation | null>(null);
  /** Its sheet is open. */
  showing = $state(false);
  /** The guests whose own codes the sheet shows, one after another, until phones have used them. */
  awaiting = $state.raw<number[]>([]);

  constructor(private readonly battle: Battle) {
    const invited = $derived(battle.now.invited);
    $effect(() => (invited ? this.follow() : undefined));
    const hasPhones = $derived(this.invitation?.guests.some(({ name }) => name));
    const mustTell = $derived(this.isGone && hasPhones && !this.showing);
    $effect(() => (mustTell ? this.tellOfLostNetwork() : undefined));
  }

  get connected(): number {
    return this.invitation?.guests.filter((guest) => guest.connected).length ?? 0;
  }

  /** No phone can reach the invitation's address. */
  get isLocal(): boolean {
    const { addresses, address } = this.invitation ?? {};
    return addresses?.some((it) => it.local && it.address === address) ?? false;
  }

  /** This machine no longer has the invitation's address. */
  get isGone(): boolean {
    const { addresses, address, link } = this.invitation ?? {};
    return !link && addresses?.every((it) => it.address !== address) === true;
  }

  /** Which network takes the place of one that has gone is for the host to say, on the sheet. */
  async invite(show = true): Promise<void> {
    if (this.isGone) return void (this.showing = true);
    const battle = this.battle.now.id;
    if (!(await mayEndInvitation('Invite here instead', (other) => other !== battle))) return;
    askForLocalNetwork();
    const invited = await this.change({ type: 'invite', battle });
    this.showing ||= invited && show;
  }

  /** Shows an invitation that stands, and otherwise makes one. */
  async open(): Promise<void> {
    this.showing = Boolean(this.invitation?.link);
    if (!this.showing) await this.invite();
  }

  async end(): Promise<void> {
    if (await mayEndInvitation('End the invitation')) await this.change({ type: 'revoke_invitation' });
  }

  async moveTo(address: string): Promise<void> {
    const loses = 'Every link and printed card has the old address. Phones will have to scan a new code.';
    if (this.invitation?.at_stake && !(await isConfirmed('Change the network?', loses, 'Change it'))) return;
    if (await this.change({ type: 'move_invitation', address }))
      this.awaiting = this.invitation?.guests.map(({ id }) => id) ?? [];
  }

  /** Secrets that have been seen cannot be taken back. A hall's host is its umpire, and has seen them all. */
  async sit(seat: Seat): Promise<void> {
    const side = sideOf(seat);
    const isAnothers = side === undefined ? seat === 'umpire' : this.hasAPhone(side);
    const isNew = !games[this.battle.now.game].isUmpired && this.invitation?.host_seat !== 'umpire';
    const whose = side === undefined ? 'every side’s' : 'that side’s';
    const loses = `This device will show ${whose} secrets, and the log will say so.`;
    if (!(isAnothers && isNew) || (await isConfirmed('Take that seat?', loses, 'Take it')))
      await this.change({ type: 'sit', seat });
  }

  /** A code that nobody has scanned goes without a question. */
  async dismiss(
    type: 'free_seat' | 'hand_over',
    { id, name }: Invitation['guests'][number],
  ): Promise<boolean> {
    const deed = type === 'free_seat' ? 'Free the seat' : 'Hand the seat over';
    const loses = `${name} loses this seat at once, and will have to scan a code to come back.`;
    if (name && !(await isConfirmed(`${deed}?`, loses, deed))) return false;
    return this.change({ type, guest: id });
  }

  hasAPhone(side: SideId): boolean {
    return this.invitation?.guests.some(({ seat }) => sideOf(seat) === side) ?? false;
  }

  /** In a hall: those at the team's table, and those that command its whole side. */
  phonesOf(team: TeamId, side: SideId | null): Invitation['guests'] {
    const isOurs = (seat: Seat): boolean =>
      sideOf(seat) === side || postsOf(seat).some((post) => post.team === team);
    return this.invitation?.guests.filter(({ seat }) => isOurs(seat)) ?? [];
  }

  async change(deed: Deed): Promise<boolean> {
    const reply = await attempt(call('invitation', deed));
    if (reply) this.take(reply.invitation);
    await this.battle.refresh();
    return reply !== undefined;
  }

  private take(invitation: Invitation | null): void {
    this.invitation = invitation?.battle === this.battle.now.id ? invitation : null;
    this.showing &&= this.invitation !== null;
  }

  /** Gives the way to take it back. */
  private tellOfLostNetwork(): () => void {
    const action = { label: 'Invite again', run: () => this.open() };
    return notices.hold({
      text: 'This computer has left the network that the phones were on.',
      bad: true,
      action,
    });
  }

  /** Picks up what the phones do. Gives the way to stop. */
  private follow(): () => void {
    let following = true;
    const listen = async (): Promise<void> => {
      for (let since = 0; following;) {
        try {
          const latest = await news(since);
          if (latest === since || !following) continue;
          since = latest;
          await this.battle.refresh();
          this.take((await call('invitation', { type: 'invitation' })).invitation);
          device.cutOff = false;
        } catch {
          [since, device.cutOff] = [0, following];
          await new Promise((rested) => setTimeout(rested, RETRY_MS));
        }
      }
    };
    void listen();
    return () => (following = device.cutOff = false);
  }
}

/** Null on a guest's page. */
export const [useHosting, provideHosting] = createContext<Hosting | null>();
