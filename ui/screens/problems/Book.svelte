<!-- One problem book: how far the player has got, and a tile for each problem. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { untrack } from "svelte";
  import type { GameRef, ProblemBook, ProblemState } from "../../backend/commands";
  import { remembered } from "../../services/memory";
  import { say, t } from "../../words/say";
  import { keyOf } from "./key";

  interface Props {
    book: ProblemBook;
    isAlone: boolean;
    onsolve: (game: GameRef) => void;
  }

  const { book, isAlone, onsolve }: Props = $props();

  const tiles = remembered(`book ${untrack(() => keyOf(book))}`, () => {
    const state = $state({ areShown: isAlone });
    return state;
  });

  const { problems } = $derived(book);
  const count = (wanted: ProblemState): number =>
    problems.filter(({ state }) => state === wanted).length;
  /** Every tile has room for the longest number, and its tick. */
  const longest = $derived(
    problems.reduce((most, it) => Math.max(most, it.number?.length ?? 0), 0),
  );
  const next = $derived(problems.find(({ state }) => state === "open"));
  const detail = $derived(
    [
      t("problems-solved", { solved: count("solved"), total: problems.length }),
      count("set-aside") > 0 && t("problems-set-aside", { count: count("set-aside") }),
      book.otherGames > 0 && t("problems-whole-games", { count: book.otherGames }),
      book.within && t("problems-within", { collection: book.within }),
    ].filter(Boolean),
  );
</script>

<section class="card" aria-label={say(book.name)}>
  <div class="heading">
    <div class="words">
      <h2><bdi>{say(book.name)}</bdi></h2>
      <p class="muted">{detail.join(" · ")}</p>
    </div>
    {#if next}
      <button type="button" class="button primary" onclick={() => onsolve(next.game)}>
        {next === problems[0] ? t("problems-begin") : t("problems-carry-on")}
      </button>
    {/if}
  </div>
  <progress
    value={count("solved")}
    max={problems.length}
    aria-label={t("problems-progress")}
  ></progress>
  <button
    type="button"
    class="button plain fold"
    aria-expanded={tiles.areShown}
    onclick={() => (tiles.areShown = !tiles.areShown)}
  >
    {t("problems-all")} <ChevronDown size={18} />
  </button>
  {#if tiles.areShown}
    <ol style:--tile="{Math.max(3.4, 1.6 + 0.62 * longest)}rem">
      {#each problems as { game, number, state } (game)}
        <li>
          <button
            type="button"
            class={["button", state]}
            aria-label={number
              ? t("problems-tile", { number, state })
              : t("problems-unnumbered-tile", { state })}
            onclick={() => onsolve(game)}
          >
            {#if state === "solved"}
              <Check size={14} strokeWidth={3} />
            {/if}
            {number ?? "–"}
          </button>
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-4) var(--space-4) var(--space-2);
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
    padding-bottom: var(--space-1);
  }

  .words {
    flex: 99 1 10rem;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-large);
  }

  .primary {
    flex: 1 1 auto;
  }

  .fold {
    color: var(--accent);
  }

  [aria-expanded="true"] :global(svg) {
    transform: scaleY(-1);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--tile), 1fr));
    gap: var(--space-1);
    padding: 0 0 var(--space-2);
    list-style: none;
  }

  li .button {
    gap: 2px;
    width: 100%;
    padding: 0;
  }

  .solved {
    border-color: var(--success);
    color: var(--success);
  }

  .set-aside {
    border-style: dashed;
    background-color: var(--sunken);
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
