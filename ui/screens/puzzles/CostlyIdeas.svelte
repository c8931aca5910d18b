<script lang="ts">
  import type { CostlyIdea } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import { say, t } from "../../words/say";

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
    title={t("puzzles-costs")}
    links={ideas.map(({ title, blunders, lesson }) => ({
      title: say(title),
      detail: lesson ? t("puzzles-lesson", { title: lesson.title }) : undefined,
      note: t("puzzles-blunders", { count: blunders }),
      open: () => (lesson ? onlesson(lesson.name) : onlearn()),
    }))}
  />
{/if}
