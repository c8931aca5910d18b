<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { GameRef } from "../../backend/commands";
  import { say, t } from "../../words/say";
  import Thumbnail from "../shared/Thumbnail.svelte";
  import { games } from "./state.svelte";
  import Tick from "./Tick.svelte";

  interface Props {
    game: GameRef;
    tabindex: number;
    ontoggle: (event: MouseEvent) => void;
    onopen: (game: GameRef) => void;
    onresume: (game: GameRef) => void;
    onkeydown: (event: KeyboardEvent) => void;
  }

  const { game, tabindex, ontoggle, onopen, onresume, onkeydown }: Props = $props();

  /** Missing for a moment after a long jump down the list. */
  const row = $derived(games.rows.get(game));
  const title = $derived(row ? say(row.title) : t("games-row-loading"));
  const badges = $derived(
    [
      row?.unfinished && t("games-row-unfinished"),
      row?.copy && t("games-row-copy"),
      row?.notes && t("games-row-notes", { count: row.notes }),
    ].filter(Boolean),
  );
  const selected = $derived(games.selected.has(game));
  const isDamaged = $derived(!!row?.damage);
  const onclick = $derived(isDamaged || games.showsDeleted ? ontoggle : () => onopen(game));
</script>

<div class={["line", { selected }]} role="presentation" {onkeydown}>
  <Tick label={t("games-row-select", { title })} checked={selected} {tabindex} onclick={ontoggle} />
  <!-- A game that cannot be opened can still be selected, and so deleted or brought back. -->
  <button type="button" class="open" {tabindex} {onclick}>
    {#if isDamaged}
      <span class="damaged"><TriangleAlert size={24} /></span>
    {:else}
      <Thumbnail pieces={row?.picture.pieces ?? []} bottom={row?.player ?? "red"} />
    {/if}
    <span class={["words", { unseen: !row }]}>
      <span class="title">
        {#if row?.starred}
          <Star size={14} fill="currentColor" role="img" aria-label={t("games-row-starred")} />
        {/if}
        {title}
      </span>
      <span class="muted">
        {#each badges as badge}
          <b>{badge}</b>
        {/each}
        {row?.details.map(say).join(" · ")}
      </span>
    </span>
    {#if row?.outcome}
      <span class="result muted">
        <span class={["disc", row.score]}></span>
        {say(row.outcome)}
      </span>
    {/if}
  </button>
  {#if row?.resumable}
    <button type="button" class="button" {tabindex} onclick={() => onresume(game)}>
      {t("games-resume")}
    </button>
  {/if}
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    height: 100%;
    border-bottom: 1px solid var(--sunken);
  }

  @media (hover: hover) {
    .line:hover {
      background: var(--hover);
    }
  }

  .line.selected {
    background: var(--accent-wash);
  }

  .open {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-3);
    min-width: 0;
    height: 100%;
    padding-right: var(--space-3);
    border-radius: var(--radius);
    outline-offset: -2px;
    text-align: left;
  }

  .damaged {
    display: grid;
    flex: none;
    place-items: center;
    width: 52px;
    color: var(--danger);
  }

  .words {
    display: grid;
    flex: 1;
    gap: 2px;
  }

  .words span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    margin-right: var(--space-1);
    padding-inline: 0.35em;
    border-radius: 4px;
    background: var(--sunken);
    color: var(--text);
    font-weight: 600;
  }

  .title {
    font-weight: 600;
  }

  .title :global(.lucide) {
    display: inline;
    color: var(--accent);
    vertical-align: -1px;
  }

  .result {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    width: 6.25rem;
    min-width: min-content;
  }

  .disc {
    flex: none;
    width: 14px;
    height: 14px;
    border: 1px solid var(--muted);
    border-radius: 50%;
    background: linear-gradient(90deg, var(--red-face) 50%, var(--white-face) 50%);
  }

  .red-won {
    background: var(--red-face);
  }

  .white-won {
    background: var(--white-face);
  }

  .button {
    margin-right: var(--space-3);
    color: var(--accent);
    font-size: var(--text-label);
  }

  @container (max-width: 30rem) {
    .open {
      gap: var(--space-2);
      padding-right: var(--space-2);
    }

    .result {
      flex-direction: column;
      gap: 2px;
      width: min(3.75rem, 64px);
      font-size: min(0.75rem, 13px);
      line-height: 1.1;
      text-align: center;
    }

    .button {
      margin-right: var(--space-1);
      padding: 0 var(--space-2);
    }
  }
</style>
