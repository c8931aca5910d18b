<script lang="ts">
  import Funnel from "@lucide/svelte/icons/funnel";
  import Search from "@lucide/svelte/icons/search";
  import X from "@lucide/svelte/icons/x";
  import { type BookVerdict, commands, type StudyView } from "../../backend/commands";
  import { explain } from "../../services/errors";
  import { isolated, numeral, percent } from "../../words/formats";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import NarrowSheet from "./NarrowSheet.svelte";
  import { ALL_GAMES, explorer } from "./narrowing.svelte";
  import type { WaysOut } from "./ways-out";

  interface Props {
    view: StudyView;
    onplay: (notation: string) => void;
    onfindgames: WaysOut["onfindgames"];
  }

  /** A thinner part of the bar has no room for its figure. */
  const LEAST_SHARE_WRITTEN = 0.2;
  const VERDICTS: Record<BookVerdict, Phrase> = {
    "only-move": phrase("study-book-only-move"),
    sound: phrase("study-book-sound"),
    doubtful: phrase("study-book-doubtful"),
    losing: phrase("study-book-losing"),
  };

  const { view, onplay, onfindgames }: Props = $props();

  let isNarrowing = $state(false);

  const fen = $derived(view.fen);
  const { among } = $derived(explorer);
  const scope = $derived.by(() => {
    const { list, player, side } = explorer.narrowing;
    const name = player && isolated(player);
    const person = side ? t("study-player-as", { name, side }) : name;
    return [person, list && say(list.name)].filter(Boolean).join(" · ");
  });
</script>

<div class="top">
  {#if among}
    <button
      type="button"
      class="scope"
      aria-label={t("study-remove-filter", { filter: scope })}
      title={scope}
      onclick={() => (explorer.narrowing = ALL_GAMES)}
    >
      <span class="chip"><span>{scope}</span><X size={14} /></span>
    </button>
  {:else}
    <strong>{view.opening ?? t("study-moves-from-here")}</strong>
  {/if}
  <button type="button" class="button plain" onclick={() => (isNarrowing = true)}>
    <Funnel size={18} />
    {t("study-narrow")}
  </button>
  <button type="button" class="button plain" onclick={() => onfindgames(fen, among)}>
    <Search size={18} />
    {t("study-find-games")}
  </button>
</div>
{#if isNarrowing}
  <NarrowSheet players={view.players} onclose={() => (isNarrowing = false)} />
{/if}
{#await commands.explore(fen, among ?? null) then rows}
  {#if among && rows.every(({ games }) => games === 0)}
    <p class="none muted">{t("study-none-of-these")}</p>
  {/if}
  <ol class="rows" data-repeats>
    {#each rows as { notation, book, games, redWins, draws, whiteWins } (notation)}
      <li>
        <button type="button" onclick={() => onplay(notation)}>
          <strong class="move">{notation}</strong>
          {#if games > 0}
            <span class="count muted"
              ><span class="unseen">{t("study-games-label")}</span> {numeral(games)}</span
            >
            <span
              class="results"
              role="img"
              aria-label={t("study-results-spoken", { red: redWins, draws, white: whiteWins })}
            >
              {#each Object.entries({ redWins, draws, whiteWins }) as [result, count] (result)}
                <span class={result} style:flex-grow={count}>
                  {count / games >= LEAST_SHARE_WRITTEN
                    ? percent(count / (redWins + draws + whiteWins))
                    : ""}
                </span>
              {/each}
            </span>
          {/if}
          <span class={["book muted", book]}>{book && say(VERDICTS[book])}</span>
        </button>
      </li>
    {:else}
      {#if !among}
        <li class="empty muted">{t("study-none-at-all")}</li>
      {/if}
    {/each}
  </ol>
  {#if rows.some(({ games }) => games > 0)}
    <p class="none muted" aria-hidden="true">{t("study-explorer-key")}</p>
  {/if}
{:catch error}
  {const cause = explain(error)}
  <p class="empty problem" role="alert">{t("study-not-searched", { cause })}</p>
{/await}

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding-left: var(--space-3);
  }

  .top strong {
    flex: 1 1 6em;
    line-height: 1.1;
  }

  .scope {
    display: flex;
    flex: 1 1 6em;
    align-items: center;
    min-width: 0;
    min-height: var(--touch);
    outline-offset: -2px;
  }

  .chip {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    border-radius: 1rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: var(--text-small);
    font-weight: 600;
  }

  .chip span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .none {
    padding: var(--space-2) var(--space-3);
  }

  .button {
    flex: none;
    gap: var(--space-1);
    color: var(--accent);
    font-size: var(--text-label);
    white-space: nowrap;
  }

  .rows {
    font-size: min(1rem, 20px);
  }

  .rows .muted {
    font-size: 0.875em;
  }

  .move {
    min-width: 3.2em;
  }

  .count {
    min-width: 3.2em;
    text-align: right;
  }

  .book {
    min-width: 4.6em;
    max-width: 7em;
    margin-left: auto;
    line-height: 1.1;
    text-align: right;
  }

  .only-move,
  .sound {
    color: var(--success);
  }

  .losing {
    color: var(--danger);
  }

  .results {
    display: flex;
    flex: 1;
    height: 1.67em;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 6px;
    font-size: 0.75em;
    font-weight: 600;
    line-height: 1.55;
    text-align: center;
  }

  .results > span {
    flex-basis: 0;
    min-width: 0;
  }

  .redWins {
    background: var(--red-face);
    color: #fff;
  }

  .draws {
    background: var(--line);
  }

  .whiteWins {
    background: var(--white-face);
    color: var(--white-rim);
  }

  .empty {
    padding: 0 var(--space-3) var(--space-3);
  }
</style>
