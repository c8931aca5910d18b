<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Side } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import { manOf, opponent, sideOf } from "../../board/pieces";
  import { t } from "../../words/say";
  import Face from "../shared/Face.svelte";
  import Portrait from "../shared/Portrait.svelte";
  import Clock from "./Clock.svelte";
  import type { PlayState } from "./state.svelte";
  import { detailOf, nameOf, profileOf } from "./words";

  interface Props {
    play: PlayState;
    side: Side;
    /** For the end of the open player's strip. */
    chips: Snippet;
    onplayer: () => void;
  }

  const { play, side, chips, onplayer }: Props = $props();

  const { computer, ending, frames } = $derived(play.game);
  const level = $derived(computer?.side === side ? computer.level : undefined);
  const profile = $derived(profileOf(play, side));
  const onclick = $derived(
    level ? () => (play.sheet = "opponent") : side === play.ownSide ? onplayer : undefined,
  );
  const captured = $derived(
    frames
      .slice(0, play.ply + 1)
      .flatMap((frame) => frame.lastMove?.captures ?? [])
      .filter(({ piece }) => sideOf(piece) === opponent(side)),
  );
  const dial = $derived(play.timekeeper.dial(side));
  const lead = $derived(
    play.frame.pieces.reduce((sum, { piece }) => sum + (sideOf(piece) === side ? 1 : -1), 0),
  );
</script>

{#snippet who()}
  <span class={["token", { "to-move": !ending && play.frame.turn === side }]}>
    {#if level}
      <Face {level} />
    {:else if profile}
      <Portrait picture={profile.picture} twin={profile.twin} />
    {/if}
    <span class={{ badge: level ?? profile }}><Piece piece={manOf(side)} /></span>
  </span>
  <span class="words">
    <strong><bdi>{nameOf(play, side)}</bdi></strong>
    <span class="muted">{detailOf(play, side)}</span>
  </span>
{/snippet}

<div class="strip">
  {#if onclick}
    <button type="button" class="who" {onclick}>{@render who()}</button>
  {:else}
    <p class="who">{@render who()}</p>
  {/if}
  <span class="captured" role="img" aria-label={t("play-taken", { side, count: captured.length })}>
    {#each captured as { piece }}
      <span><Piece {piece} /></span>
    {/each}
  </span>
  {#if lead > 0}
    <span class="muted lead">+{lead}<span class="unseen"> {t("play-ahead")}</span></span>
  {/if}
  {#if dial}
    <Clock {dial} {side} isOn={!ending && play.turn === side} />
  {/if}
  {#if side === (play.ownSide ?? play.bottom)}
    {@render chips()}
  {/if}
</div>

<style>
  .strip {
    --height: var(--strip, clamp(40px, 7vh - 4px, 60px));
    --token: calc(var(--height) - 2px);
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--height);
  }

  .who {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    /* A finger's size, even where the strip is lower. */
    min-height: var(--touch);
    margin-bottom: calc(min(var(--height), var(--touch)) - var(--touch));
    border-radius: var(--radius);
    text-align: left;
  }

  @media (hover: hover) {
    button:hover strong {
      color: var(--accent);
    }
  }

  .token {
    position: relative;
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

  .badge {
    position: absolute;
    right: -12%;
    bottom: -6%;
    width: 48%;
  }

  .words {
    display: grid;
    line-height: 1.15;
  }

  .words > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* These labels share their height with the board, so they can grow only so far. */
  strong {
    font-size: min(1.0625rem, max(17px, 3vh));
  }

  .muted {
    font-size: min(var(--text-small), max(14px, 2vh));
  }

  .lead {
    flex: none;
  }

  /* The pieces overlap more as they pile up. */
  .captured {
    --size: min(var(--token) * 0.6, 30px);
    display: flex;
    flex: 1;
    justify-content: end;
    min-width: calc(var(--size) * 1.4);
    padding-right: calc(var(--size) * 0.4);
  }

  .captured > span {
    flex: 0 1 calc(var(--size) * 0.6);
    min-width: 0;
  }

  .captured :global(svg) {
    width: var(--size);
  }
</style>
