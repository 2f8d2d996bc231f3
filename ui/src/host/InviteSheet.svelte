<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Invitation } from '../api/wire';
  import Icon from '../parts/Icon.svelte';
  import { isSame } from '../parts/options';
  import Select from '../parts/Select.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import WiFiAdvice from '../parts/WiFiAdvice.svelte';
  import type { Hosting } from './hosting.svelte';
  import QrCode from './QrCode.svelte';
  import SeatList from './SeatList.svelte';

  const { hosting, invitation, isUmpired }: { hosting: Hosting; invitation: Invitation; isUmpired: boolean } =
    $props();
  let top: HTMLElement;
  const awaited = $derived(invitation.guests.find(({ id, link }) => link && hosting.awaiting.includes(id)));
  const offered = $derived(invitation.addresses.find(({ local }) => !local));
  const gone = $derived(
    hosting.isGone ? [{ address: invitation.address, adapter: 'gone', local: false }] : [],
  );
  const networks = $derived([...gone, ...invitation.addresses]);
  const seat = $derived(invitation.seats.find((it) => awaited && isSame(it.seat, awaited.seat)));
  const link = $derived(awaited?.link ?? invitation.link);
  const heading = $derived(
    seat ? `For one phone: ${seat.name}` : isUmpired ? 'For the projector' : 'Scan to join',
  );

  onDestroy(() => (hosting.awaiting = []));

  function showCode(guest: number | undefined): void {
    hosting.awaiting = guest === undefined ? [] : [guest];
    top.scrollIntoView({ block: 'end' });
  }
</script>

<Sheet title="Invite phones" wide onclose={() => (hosting.showing = false)}>
  <div class="halves">
    <div class="stack">
      <figure class="stack panel" bind:this={top} data-colour={seat?.colour}>
        {#if link}
          <h3>{heading}</h3>
          <QrCode rows={link.qr} label="QR code. {heading}" />
          <code>{link.url}</code>
          {#if awaited}<button class="button" onclick={() => showCode(undefined)}>
              Show {isUmpired ? 'the projector’s' : 'everybody’s'} code
            </button>{/if}
        {:else if hosting.isGone}
          <h3>The network has gone</h3>
          <p role="alert">
            This computer is no longer at {invitation.address}. Join that Wi-Fi again, and the phones come
            back by themselves. On another, each scans a new code.
          </p>
          {#if offered}<button class="button primary" onclick={() => hosting.moveTo(offered.address)}>
              Move to {offered.address}
            </button>{/if}
        {:else}
          <p role="alert">Phones cannot get in, as the invitation is old. Their seats are kept.</p>
          <button class="button primary" onclick={() => hosting.invite()}>Invite them again</button>
        {/if}
      </figure>
      {#if invitation.addresses.length > 1}
        <Select
          label="Network"
          options={networks.map(
            ({ address, adapter, local }) =>
              [address, `${address} (${local ? 'this computer only' : adapter})`] as const,
          )}
          value={invitation.address}
          onchange={(address) => hosting.moveTo(address)}
        />
      {/if}
      <p class="soft">
        {hosting.isLocal
          ? 'No phone can reach this address. Join a Wi-Fi network, or a phone’s hotspot.'
          : 'Phones need the same Wi-Fi, but no internet.'}
      </p>
      <details>
        <summary>A phone cannot get in</summary>
        <WiFiAdvice />
      </details>
    </div>
    <div class="stack">
      <Select
        label="This device plays"
        options={[
          ...(isUmpired ? [] : [['shared', 'Any side, shared'] as const]),
          ...invitation.seats.map((it) => [it.seat, it.name] as const),
        ]}
        value={invitation.host_seat}
        onchange={(seat) => hosting.sit(seat)}
      />
      <SeatList {hosting} {invitation} oncode={showCode} />
      <button class="button danger" onclick={() => hosting.end()}>
        <Icon name="cut" />End the invitation
      </button>
    </div>
  </div>
</Sheet>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1rem;
  }
  figure {
    --gap: 0.5rem;
    align-items: center;
    border-top: 4px solid var(--colour);
    text-align: center;
  }
  h3 {
    color: var(--colour);
    font-size: 1.5rem;
  }
  code {
    font-size: 0.9rem;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
