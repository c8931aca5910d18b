<!-- What was made of one game's text: its positions, players, result and moves, and what was not. -->
<script lang="ts">
  import type { Frame, GameReading } from "../../backend/commands";
  import { isKing, sideOf, toMove } from "../../board/pieces";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import BoardPicture from "./BoardPicture.svelte";

  const { game }: { game: GameReading } = $props();
  const { fault, read, warnings, unread } = $derived(game);

  function squares({ pieces }: Frame): string {
    const of = (side: "red" | "white"): string =>
      pieces
        .filter(({ piece }) => sideOf(piece) === side)
        .map(({ square, piece }) => (isKing(piece) ? t("shared-king-on", { square }) : square))
        .join(", ");
    return t("shared-position", { red: of("red"), white: of("white") });
  }
</script>

{#snippet position(label: string, frame: Frame)}
  <figure>
    <div role="img" aria-label={squares(frame)}><BoardPicture {frame} /></div>
    <figcaption>
      <strong>{label}</strong>
      <span class="muted">{say(toMove(frame.turn))}</span>
    </figcaption>
  </figure>
{/snippet}

{#snippet list(label: string, kind: string, entries: Phrase[])}
  {#if entries.length > 0}
    <section aria-label={label}>
      <h3>{label}</h3>
      <ul class={kind}>
        {#each entries as entry, index (index)}
          <li>{say(entry)}</li>
        {/each}
      </ul>
    </section>
  {/if}
{/snippet}

{#if fault}
  <p class="problem" role="alert">
    {t("shared-fault", { line: String(fault.line), cause: fault.cause })}
  </p>
{/if}
{@render list(t("shared-please-check"), "warnings", warnings)}
{#if read}
  <div class="positions">
    {@render position(t("shared-first-position"), read.start)}
    {@render position(fault ? t("shared-read-so-far") : t("shared-final-position"), read.end)}
  </div>
  <dl>
    <dt>{t("common-red")}</dt>
    <dd class={{ muted: !read.red }}>{say(read.red ?? phrase("shared-not-named"))}</dd>
    <dt>{t("common-white")}</dt>
    <dd class={{ muted: !read.white }}>{say(read.white ?? phrase("shared-not-named"))}</dd>
    <dt>{t("shared-result")}</dt>
    <dd class={{ muted: !read.outcome }}>{say(read.outcome ?? phrase("shared-not-given"))}</dd>
  </dl>
{/if}
{@render list(t("shared-left-unread"), "unread", unread)}
{@render list(t("shared-moves-read"), "moves", read?.moves ?? [])}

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
