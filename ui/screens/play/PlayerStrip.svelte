<script lang="ts">
  import type { Side } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import { manOf, opponent, SIDE_NAMES, sideOf } from "../../board/pieces";
  import type { PlayState } from "./state.svelte";

  const { play, side }: { play: PlayState; side: Side } = $props();

  const { computer, ending, frames, rating } = $derived(play.game);
  const level = $derived(computer?.side === side ? play.level : undefined);
  const name = $derived(level?.name ?? (computer ? "You" : SIDE_NAMES[side]));
  const detail = $derived(
    level
      ? `Level ${level.number}`
      : computer && [SIDE_NAMES[side], rating.value].filter(Boolean).join(" · "),
  );
  const captured = $derived(
    frames
      .slice(0, play.ply + 1)
      .flatMap((frame) => frame.lastMove?.captures ?? [])
      .filter(({ piece }) => sideOf(piece) === opponent(side)),
  );
  const lead = $derived(
    play.frame.pieces.reduce((sum, { piece }) => sum + (sideOf(piece) === side ? 1 : -1), 0),
  );
</script>

<div class="strip">
  <span class={["token", { "to-move": !ending && play.frame.turn === side }]}>
    <Piece piece={manOf(side)} />
  </span>
  <p class="who">
    <strong>{name}</strong>
    <span class="muted">{detail}</span>
  </p>
  <span class="captured" role="img" aria-label="{SIDE_NAMES[side]} has taken {captured.length}">
    {#each captured as { piece }}
      <span><Piece {piece} /></span>
    {/each}
  </span>
  {#if lead > 0}
    <span class="muted">+{lead}<span class="unseen"> ahead</span></span>
  {/if}
</div>

<style>
  .strip {
    --token: clamp(32px, 5vh, 48px);
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: clamp(40px, 7vh - 4px, 56px);
  }

  .token {
    flex: none;
    width: var(--token);
    padding: 1px;
    border: 2px solid transparent;
    border-radius: 50%;
  }

  .to-move {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .who {
    display: flex;
    align-items: baseline;
    gap: 0 var(--space-2);
    white-space: nowrap;
  }

  /* The pieces overlap more as they pile up. */
  .captured {
    --size: calc(var(--token) * 0.62);
    display: flex;
    flex: 1;
    justify-content: end;
    min-width: 0;
    padding-right: calc(var(--size) * 0.4);
  }

  .captured > span {
    flex: 0 1 calc(var(--size) * 0.6);
    min-width: 0;
  }

  .captured :global(svg) {
    width: var(--size);
  }

  @media (min-height: 720px) {
    .who {
      flex-direction: column;
      line-height: 1.2;
    }

    strong {
      font-size: 1.0625rem;
    }
  }
</style>
