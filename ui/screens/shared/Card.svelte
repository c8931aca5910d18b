<!-- One titled part of the player's page or the club's. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    /** Beside the title. */
    aside?: Snippet;
    children: Snippet;
  }

  const { title, aside, children }: Props = $props();
  const id = $props.id();
</script>

<section class="card" aria-labelledby={id}>
  <div class="heading">
    <h2 {id}>{title}</h2>
    {@render aside?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-4) var(--space-4);
    container-type: inline-size;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-3);
    min-height: var(--touch);
  }

  h2 {
    font-size: var(--text-large);
  }
</style>
