<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import type { LessonLink } from "../backend/commands";
  import { t } from "../words/say";

  const { lesson, onopen }: { lesson: LessonLink; onopen: (name: string) => void } = $props();
</script>

<button type="button" class="button plain" onclick={() => onopen(lesson.name)}>
  <BookOpen size={18} />
  {t("shared-lesson", { title: lesson.title })}
</button>

<style>
  .button.plain {
    min-height: var(--row);
    margin-left: calc(-1 * var(--space-2));
    color: var(--accent);
    font-size: var(--text-small);
    text-align: left;
  }
</style>
