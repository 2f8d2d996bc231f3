<!-- Redraws a battle's map, over the table's photo if it has one. -->
<script lang="ts">
  import { photoUrl } from '../../../api/photos';
  import type { MapView, Plan } from '../../../api/wire';
  import { isSame } from '../../../parts/options';
  import { present } from '../../../parts/present';
  import { attempt } from '../../../shell/notices.svelte';
  import { usePlay } from '../play.svelte';
  import LoosePlan from './LoosePlan.svelte';
  import type { EditorProps } from './PlanEditor.svelte';

  const play = usePlay();
  const survey: EditorProps['survey'] = (plan) => play.battle.ask({ type: 'survey', plan, more: [] });

  /** What was placed in play is not yet written on its piece. */
  async function opening({ plan, pieces }: MapView): Promise<Omit<EditorProps, 'onclose'>> {
    const [{ sites }, { sides }, photo] = await Promise.all([
      survey(plan),
      play.battle.ask({ type: 'briefing' }),
      play.view.layout ? photoUrl(play.view.layout.photo) : undefined,
    ]);
    const keyOf = (site: object): string | undefined => sites.find((it) => isSame(it.site, site))?.key;
    const terrain = plan.terrain.map((piece, index) => {
      const { building, objective } = pieces[index] ?? {};
      return { ...piece, building: keyOf({ building }), objective: keyOf({ objective }) };
    });
    return { plan: { ...plan, terrain }, sides, photo, survey };
  }

  async function ondone(plan?: Plan): Promise<boolean> {
    const isKept = !plan || (await play.map.tell({ type: 'plan', plan }));
    if (isKept) play.close();
    return isKept;
  }

  const opened = attempt(opening(present(play.view.map)));
  void opened.then((props) => props ?? play.close());
</script>

{#await opened then props}
  {#if props}<LoosePlan {...props} {ondone} />{/if}
{/await}
