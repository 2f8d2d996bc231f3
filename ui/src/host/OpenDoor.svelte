<!-- On the home screen, so that an invitation is never left standing unseen. -->
<script lang="ts">
  import { call } from '../api/client';
  import Icon from '../parts/Icon.svelte';
  import { latest } from '../shell/latest.svelte';
  import { attempt } from '../shell/notices.svelte';
  import { mayEndInvitation } from './ending';

  const standing = latest(() => call('invitation', { type: 'invitation' }));
  let invitation = $derived(standing.value?.invitation);

  async function end(): Promise<void> {
    if (!(await mayEndInvitation('End the invitation'))) return;
    if (await attempt(call('invitation', { type: 'revoke_invitation' }))) invitation = null;
  }
</script>

{#if invitation?.link}
  <div class="row tile">
    <Icon name="phone" />
    <p class="grow">Phones are invited to <b>{invitation.name}</b>.</p>
    <button class="button" onclick={end}>End it</button>
  </div>
{/if}

<style>
  div {
    padding: 0.4rem 0.4rem 0.4rem 0.7rem;
  }
</style>
