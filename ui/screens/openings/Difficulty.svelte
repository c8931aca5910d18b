<!-- How hard an opening is to hold, as five rising bars. -->
<script lang="ts">
  import { t } from "../../words/say";

  const { difficulty }: { difficulty: number } = $props();
</script>

<span
  class={{ hard: difficulty >= 4 }}
  role="img"
  aria-label={t("openings-difficulty", { difficulty })}
>
  {#each [1, 2, 3, 4, 5] as bar (bar)}
    <i class={{ lit: bar <= difficulty }} style:height="{25 + 15 * bar}%"></i>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: end;
    gap: 2px;
    height: 0.9em;
    color: var(--accent);
  }

  .hard {
    color: var(--danger);
  }

  i {
    width: 0.22em;
    border-radius: 1px;
    background: var(--line);
  }

  .lit {
    background: currentColor;
  }
</style>
