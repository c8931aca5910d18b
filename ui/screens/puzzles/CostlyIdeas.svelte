<script lang="ts">
  import type { CostlyIdea } from "../../backend/types";
  import LinkList from "../../controls/LinkList.svelte";
  import { counted } from "../../controls/words";
  import { navigation } from "../../shell/navigation.svelte";

  const { ideas }: { ideas: CostlyIdea[] } = $props();
</script>

{#if ideas.length > 0}
  <LinkList
    title="What costs you most"
    links={ideas.map(({ title, blunders, lesson }) => ({
      title,
      detail: lesson ? `Lesson: ${lesson.title}` : undefined,
      note: counted(blunders, "blunder"),
      open: () => navigation.learn(lesson?.name),
    }))}
  />
{/if}
