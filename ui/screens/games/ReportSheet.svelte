<script lang="ts">
  import type { ImportView, Remark } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { scrollsByKeyboard } from "../../controls/scroll";
  import { say, t } from "../../words/say";
  import { summaryOf } from "./words";

  const { views, onclose }: { views: ImportView[]; onclose: () => void } = $props();

  const placeOf = ({ game, line }: Remark): string =>
    line === null
      ? t("games-report-game", { game: String(game) })
      : t("games-report-line", { game: String(game), line: String(line) });
</script>

{#snippet remarks(label: string, kind: "fault" | "warning", first: Remark[], count: number)}
  {#if count > 0}
    <ul class={kind} aria-label={label} {@attach scrollsByKeyboard}>
      {#each first as remark (remark)}
        {const place = $derived(placeOf(remark))}
        <li>
          <strong>{kind === "warning" ? t("games-report-warning", { place }) : place}</strong>
          {say(remark.cause)}
        </li>
      {/each}
    </ul>
    {#if count > first.length}
      <p class="muted">{t("games-report-first", { count: first.length })}</p>
    {/if}
  {/if}
{/snippet}

<Sheet title={t("games-report")} {onclose}>
  {#each views as view (view)}
    {const { name, outcome } = $derived(view)}
    <div class="file">
      <h3>{say(name)}</h3>
      <p>{say(summaryOf(outcome))}</p>
      {#if outcome.kind === "read"}
        {@render remarks(t("games-report-warnings"), "warning", outcome.warnings, outcome.warned)}
        {@render remarks(t("games-report-faults"), "fault", outcome.faults, outcome.faulty)}
      {/if}
    </div>
  {/each}
  {#snippet footer()}
    <button type="button" class="button primary" onclick={onclose}>{t("common-done")}</button>
  {/snippet}
</Sheet>

<style>
  .file {
    display: grid;
    gap: var(--space-2);
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }

  h3 {
    font-size: inherit;
  }

  ul {
    display: grid;
    gap: var(--space-1);
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--page);
    font-size: var(--text-small);
  }

  .fault strong {
    color: var(--danger);
  }
</style>
