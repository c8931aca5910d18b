<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { LineView, StudyView } from "../../backend/commands";
  import Switch from "../../controls/Switch.svelte";
  import { say, t } from "../../words/say";
  import type { LiveAnalysis } from "./analysis.svelte";
  import { desk } from "./desk.svelte";
  import { standingOf } from "./engine-words";
  import LargerTables from "./LargerTables.svelte";
  import { Preview } from "./preview.svelte";
  import Score from "./Score.svelte";

  interface Props {
    analysis: LiveAnalysis;
    view: StudyView;
    onpoint: (line: Preview | undefined) => void;
    onopen: (line: Preview) => void;
  }

  const { analysis, view, onpoint, onopen }: Props = $props();

  const { latest, settledBy } = $derived(analysis);
  const detail = $derived.by(() => {
    if (!desk.engineOn) return t("study-engine-off");
    if (analysis.isWithheld) return t("study-engine-withheld");
    if (view.outcome) return say(view.outcome);
    return latest ? standingOf(latest, analysis.seconds) : t("study-engine-thinking");
  });

  let lastPointedAt: EventTarget | null = null;

  /** Up to the move under the pointer, or else the first. */
  function previewOf(line: LineView, target: EventTarget | null): Preview | undefined {
    const plies = target instanceof HTMLElement ? target.dataset.plies : undefined;
    return latest && new Preview(line, latest, view, Number(plies ?? 1));
  }

  function point(line: LineView, { target, pointerType }: PointerEvent): void {
    if (pointerType === "touch" || target === lastPointedAt) return;
    lastPointedAt = target;
    onpoint(previewOf(line, target));
  }

  function leave(): void {
    lastPointedAt = null;
    onpoint(undefined);
  }

  /** A finger cannot pick one move out of a row, so it opens the line at its first. */
  function open(line: LineView): void {
    const preview = previewOf(line, lastPointedAt);
    leave();
    if (preview) onopen(preview);
  }
</script>

<div class="switch">
  <Switch
    label={t("study-engine")}
    {detail}
    checked={desk.engineOn}
    onchange={(on) => desk.change({ engineOn: on })}
  />
</div>
{#if desk.engineOn}
  <ol class="rows" onpointerleave={leave}>
    {#each latest?.lines ?? [] as line}
      <li>
        <button
          type="button"
          onpointermove={(event) => point(line, event)}
          onclick={() => open(line)}
        >
          <Score {line} />
          <span class="line">
            {#each line.moves as { notation }, index}
              <span data-plies={index + 1}>{`${notation} `}</span>
            {/each}
          </span>
          <ChevronRight size={18} />
        </button>
      </li>
    {/each}
  </ol>
  {#if settledBy}
    <LargerTables set={settledBy} />
  {/if}
{/if}

<style>
  .switch {
    padding: var(--space-1) var(--space-3);
    font-variant-numeric: tabular-nums;
  }

  /* In large text the standing takes two lines at some depths, and must move nothing then. */
  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    :global(:root:is([data-text-size="larger"], [data-text-size="largest"]))
      .switch
      :global(.muted) {
      min-height: 2.6em;
    }
  }

  /* Room for three lines, so that nothing below moves as they come. */
  ol {
    min-height: calc(3 * max(var(--row), 1.3em) + var(--space-1));
  }

  .line {
    flex: 1;
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
    white-space: nowrap;
    word-spacing: 0.2em;
  }

  [data-plies] {
    padding-block: var(--space-2);
  }

  [data-plies="1"] {
    color: var(--text);
    font-weight: 700;
  }

  button :global(.lucide) {
    color: var(--muted);
  }

  @media (hover: hover) {
    [data-plies]:hover {
      color: var(--accent);
    }
  }
</style>
