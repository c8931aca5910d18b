<!-- What was made of one game's text: its positions, players, result and moves, and what was not. -->
<script lang="ts">
  import type { Frame, GameReading } from "../../backend/commands";
  import { isKing, SIDE_NAMES, sideOf } from "../../board/pieces";
  import BoardPicture from "./BoardPicture.svelte";

  const { game }: { game: GameReading } = $props();
  const { fault, read, warnings, unread } = $derived(game);

  function squares({ pieces }: Frame): string {
    const of = (side: "red" | "white"): string =>
      pieces
        .filter(({ piece }) => sideOf(piece) === side)
        .map(({ square, piece }) => (isKing(piece) ? `K${square}` : square))
        .join(", ");
    return `Red: ${of("red")}. White: ${of("white")}.`;
  }
</script>

{#snippet position(label: string, frame: Frame)}
  <figure>
    <div role="img" aria-label={squares(frame)}><BoardPicture {frame} /></div>
    <figcaption>
      <strong>{label}</strong>
      <span class="muted">{SIDE_NAMES[frame.turn]} to move</span>
    </figcaption>
  </figure>
{/snippet}

{#snippet list(label: string, kind: string, entries: string[])}
  {#if entries.length > 0}
    <section aria-label={label}>
      <h3>{label}</h3>
      <ul class={kind}>
        {#each entries as entry, index (index)}
          <li>{entry}</li>
        {/each}
      </ul>
    </section>
  {/if}
{/snippet}

{#if fault}
  <p class="problem" role="alert">Line {fault.line}: {fault.cause}.</p>
{/if}
{@render list("Please check", "warnings", warnings)}
{#if read}
  <div class="positions">
    {@render position("Start", read.start)}
    {@render position(fault ? "As far as it was read" : "Final position", read.end)}
  </div>
  <dl>
    <dt>Red</dt>
    <dd class={{ muted: !read.red }}>{read.red ?? "Not named"}</dd>
    <dt>White</dt>
    <dd class={{ muted: !read.white }}>{read.white ?? "Not named"}</dd>
    <dt>Result</dt>
    <dd class={{ muted: !read.outcome }}>{read.outcome ?? "Not given"}</dd>
  </dl>
{/if}
{@render list("Left unread, and kept as comments", "unread", unread)}
{@render list("Moves", "moves", read?.moves ?? [])}

<style>
  p,
  dl,
  section {
    overflow-wrap: anywhere;
    font-size: var(--text-small);
    -webkit-user-select: text;
    user-select: text;
  }

  .positions {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }

  figure {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: var(--space-1);
    margin: 0;
    --picture: min(200px, 50vw - 24px, max(128px, 21vh));
  }

  figcaption {
    display: grid;
    font-size: var(--text-small);
    text-align: center;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-4);
    margin: 0;
  }

  dt,
  h3 {
    font-size: inherit;
    font-weight: 600;
  }

  dd {
    margin: 0;
  }

  ul {
    display: grid;
    gap: var(--space-1);
    margin-top: var(--space-1);
    padding: 0;
    list-style: none;
  }

  :is(.warnings, .unread) li {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--page);
    white-space: pre-line;
  }

  .moves {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
  }
</style>
