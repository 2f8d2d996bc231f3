<script lang="ts">
  import Trouble from '../../../shell/Trouble.svelte';
  import PatrolPage from './PatrolPage.svelte';
  import { loadOffers } from './wishes';

  const { campaign }: { campaign?: number } = $props();
</script>

{#await loadOffers() then offers}<PatrolPage {offers} {campaign} />{:catch error}<Trouble {error} />{/await}
