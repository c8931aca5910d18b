<script lang="ts">
  import type { CostlyIdea } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import { counted } from "../../controls/words";

  interface Props {
    ideas: CostlyIdea[];
    onlesson: (name: string) => void;
    /** For an idea that has no lesson of its own. */
    onlearn: () => void;
  }

  const { ideas, onlesson, onlearn }: Props = $props();
</script>

{#if ideas.length > 0}
  <LinkList
    title="What costs you most"
    links={ideas.map(({ title, blunders, lesson }) => ({
      title,
      detail: lesson ? `Lesson: ${lesson.title}` : undefined,
      note: counted(blunders, "blunder"),
      open: () => (lesson ? onlesson(lesson.name) : onlearn()),
    }))}
  />
{/if}
