<!-- Who sits where, and who is connected. -->
<script lang="ts">
  import type { Invitation } from '../api/wire';
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import { isSame } from '../parts/options';
  import type { Hosting } from './hosting.svelte';

  interface Props {
    hosting: Hosting;
    invitation: Invitation;
    oncode: (guest: number | undefined) => void;
  }
  const { hosting, invitation, oncode }: Props = $props();

  async function newCode(made: Promise<boolean>): Promise<void> {
    if (await made) oncode(hosting.invitation?.guests.at(-1)?.id);
  }
</script>

{#each invitation.seats as { seat, name, colour, note }, index (index)}
  {const guests = $derived(invitation.guests.filter((guest) => isSame(guest.seat, seat)))}
  <section class="tile" data-colour={colour ?? 'grey'} aria-label="Seat: {name}">
    <div class="row">
      <h3 class="clip">{name}</h3>
      <span class="grow soft">
        {isSame(invitation.host_seat, seat) ? 'This device' : (note ?? (guests.length === 0 ? 'Nobody' : ''))}
      </span>
      <IconButton
        icon="plus"
        label="Add a phone to {name}"
        onclick={() => newCode(hosting.change({ type: 'add_guest', seat }))}
      />
    </div>
    {#each guests as guest (guest.id)}
      {const { name: device, connected } = $derived(guest)}
      <div class="row guest" role="group" aria-label={device || 'Awaited'}>
        <span class={['state', { connected }]}>
          <Icon name={connected ? 'phone' : device ? 'cut' : 'clock'} />
        </span>
        <span class="grow">
          {#if device}<b>{device}</b> {connected ? 'connected' : 'away'}{:else}Not scanned yet{/if}
        </span>
        {#if device}
          <button class="button" onclick={() => newCode(hosting.dismiss('hand_over', guest))}>
            Hand over
          </button>
        {:else}
          <button class="button" onclick={() => oncode(guest.id)}>Code</button>
        {/if}
        <button class="button" onclick={() => hosting.dismiss('free_seat', guest)}>Free</button>
      </div>
    {/each}
  </section>
{/each}

<style>
  section {
    margin-top: -0.3rem;
    padding-left: 0.6rem;
    border-left: 5px solid var(--colour);
  }
  h3 {
    color: var(--colour);
    font-size: 1.25rem;
    line-height: 1.3;
  }
  .guest {
    gap: 0.3rem;
    padding: 0 0.3rem 0.3rem 0;
    font-size: 0.9rem;
    line-height: 1.1;
  }
  button {
    flex: none;
    padding: 0 0.5rem;
  }
  .state {
    display: flex;
    flex: none;
    color: var(--warn);
  }
  .connected {
    color: var(--good);
  }
</style>
