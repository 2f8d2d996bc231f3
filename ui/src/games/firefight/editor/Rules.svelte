<!-- Every number and option of the game, in the order in which a turn meets them. -->
<script lang="ts">
  import Chapters from '../../../workshop/form/Chapters.svelte';
  import type { Chapter, Place } from '../../../workshop/form/form.svelte';
  import { said, titleOf } from '../../../workshop/form/summaries';
  import FitMorale from './FitMorale.svelte';

  const { place }: { place: Place } = $props();

  const saying = (path: string) => (rules: Place) => {
    const it = rules.at(path);
    return it && said(it.form, it.field, it.value);
  };
  const chapters: (Chapter | string)[] = [
    { title: 'Who acts', paths: ['activation', 'hand', 'specials'], note: saying('activation.system') },
    { title: 'What a unit does', paths: ['order', 'move_or_fire', 'reaction'] },
    'movement',
    'range',
    'shooting',
    'save',
    'damage',
    { title: 'Morale', paths: ['morale'], opening: FitMorale },
    {
      title: 'Qualities',
      paths: ['qualities', 'quality_for'],
      note: (rules) => rules.at('qualities')?.children.map(titleOf).join(', '),
    },
    'markers',
  ];
</script>

<Chapters {place} {chapters} />
