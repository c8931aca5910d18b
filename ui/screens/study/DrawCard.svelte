<!-- Shown while the board takes drawings in place of moves. -->
<script lang="ts">
  import type { Marks } from "../../backend/commands";
  import { isScreenKey } from "../../controls/keys";
  import { onBack } from "../../services/back";
  import { study } from "./state.svelte";

  const { marks, ondone }: { marks: Marks; ondone: () => void } = $props();

  $effect(() => onBack(() => ondone()));
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && isScreenKey(event) && ondone()} />

<section class="card" aria-label="Draw">
  <p>
    Drag to draw an arrow, or tap a square to mark it. Do it again to rub it out.
    <span class="muted">
      Or type 11-15 or 11, then Enter. The right mouse button draws at any time.
    </span>
  </p>
  <div>
    <button
      type="button"
      class="button"
      disabled={marks.arrows.length + marks.squares.length === 0}
      onclick={() => study.edit("clear-marks")}
    >
      Clear
    </button>
    <button type="button" class="button primary" onclick={ondone}>Done</button>
  </div>
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: var(--space-2);
    min-height: 0;
    padding: var(--space-3);
    overflow: hidden auto;
  }

  span {
    display: block;
  }

  @media (pointer: coarse) {
    span {
      display: none;
    }
  }

  div {
    display: flex;
    gap: var(--space-2);
  }

  button {
    flex: 1;
  }
</style>
