<!-- A code for each team's table, and who has scanned it. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { print } from '../../../api/files';
  import { postsOf } from '../../../api/seats';
  import { inWindow } from '../../../api/transport';
  import { useHosting } from '../../../host/hosting.svelte';
  import QrCode from '../../../host/QrCode.svelte';
  import Choice from '../../../parts/Choice.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { prefer, preferences } from '../../../shell/preferences.svelte';
  import { useHall } from '../hall.svelte';

  const battle = useHall().battle.now.id;
  const hosting = useHosting();
  const projector = $derived(hosting?.invitation?.link?.url);
  const table = latest(async () =>
    projector ? (await call('table_cards', { type: 'table_cards', battle })).cards : [],
  );
  const roles = { commander: 'Commander', support: 'Support', operations: 'Operations' };
</script>

{#if !hosting}
  <p class="panel">The table cards are on the host’s screen.</p>
{:else if !projector}
  <section class="panel stack alone">
    <h2>Let the hall in</h2>
    <p>
      Put this computer on the hall’s Wi-Fi. Each team then gets a code to scan, and the projector a link.
    </p>
    <button class="button primary" onclick={() => hosting.invite(false)}>Open the lobby</button>
    <p class="soft">With no phones at all, begin the first turn and enter every order here.</p>
  </section>
{:else}
  {#if hosting.isLocal}
    <p class="panel">
      <b>No phone can reach this address.</b> Join the hall’s Wi-Fi, and choose it under Sides, umpires and network.
    </p>
  {/if}
  <section class="panel ways" aria-label="Ways in">
    <div class="stack">
      <h2>Teams</h2>
      <p>
        Put each team’s card on its table. A player who scans a second card of the same side holds both teams.
      </p>
      <Choice
        label="Paper"
        bare
        options={{ a4: 'A4', letter: 'Letter' }}
        value={preferences.paper}
        onchange={(paper) => prefer({ paper })}
      />
      <button
        class="button"
        onclick={() => attempt(print({ battle }, ['table_cards', 'reference'], preferences.paper))}
      >
        <Icon name="print" />Print the table cards
      </button>
    </div>
    <div class="stack">
      <h2>Projector</h2>
      <p>
        Open this in a browser on the projector’s screen. Never project the console: it shows every secret.
      </p>
      <code>{projector}</code>
      {#if !inWindow}<a class="button" href={projector} target="_blank" rel="noopener">
          <Icon name="screen" />Open the projector
        </a>{/if}
    </div>
    <div class="stack">
      <h2>Few players</h2>
      <p>
        One phone can command a whole side, and an assistant can umpire from another. The network is chosen
        there too.
      </p>
      <button class="button" onclick={() => hosting.open()}>
        <Icon name="phone" />Sides, umpires and network
      </button>
    </div>
  </section>
  <div class="cards">
    {#each table.value ?? [] as { team: { name, faction, colour, side }, url, qr }, id (id)}
      <section class="tile stack" data-colour={colour} aria-label={name}>
        <h3><span class="label">{faction}</span>{name}</h3>
        <QrCode rows={qr} label="QR code for {name}" />
        <code>{url}</code>
        {#each hosting.phonesOf(id, side) as guest (guest.id)}
          {const { seat, name: device, connected } = $derived(guest)}
          {const posts = $derived(postsOf(seat).filter(({ team }) => team === id))}
          <div class="row">
            <Icon name={connected ? 'phone' : 'cut'} />
            <span class="grow">
              <b>{posts.map(({ role }) => roles[role]).join(', ') || 'Whole side'}</b>
              {device}{connected ? '' : ', away'}
            </span>
            <IconButton
              icon="close"
              label="Free {device || 'this seat'} from {name}"
              onclick={() => hosting.dismiss('free_seat', guest)}
            />
          </div>
        {:else}<p class="soft">Nobody yet</p>{/each}
      </section>
    {/each}
  </div>
{/if}

<style>
  h2 {
    font-size: 1.5rem;
  }
  .alone {
    max-width: 30rem;
    margin: 2rem auto;
  }
  .ways,
  .cards {
    --gap: 0.4rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    gap: 1.2rem;
  }
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    gap: 0.6rem;
  }
  .tile {
    --gap: 0.2rem;
    --icon: 1.1rem;
    padding: 0.5rem;
    border-top: 5px solid var(--colour);
  }
  h3 {
    min-height: 3.7rem;
    color: var(--colour);
    font-size: 1.2rem;
  }
  h3 span {
    display: block;
  }
  .row {
    gap: 0.2rem;
    font-size: 0.85rem;
    line-height: 1.1;
  }
  code {
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
  .tile code {
    color: var(--soft);
    font-size: 0.7rem;
  }
</style>
