<script lang="ts" generics="T extends string">
  import type { Snippet } from "svelte";

  interface Props {
    tabs: readonly { value: T; label: string }[];
    current: T;
    children: Snippet;
  }

  let { tabs, current = $bindable(), children }: Props = $props();

  const name = $derived(tabs.find(({ value }) => value === current)?.label);
</script>

<div class="tabs" data-repeats>
  {#each tabs as { value, label } (value)}
    <button type="button" aria-pressed={value === current} onclick={() => (current = value)}>
      {label}
    </button>
  {/each}
</div>
{#key current}
  <section aria-label={name} data-scroll="tab {current}">{@render children()}</section>
{/key}

<style>
  .tabs {
    display: flex;
    box-shadow: inset 0 -1px var(--line);
  }

  button {
    flex: 1;
    min-height: var(--touch);
    outline-offset: -4px;
    color: var(--muted);
    font-size: min(1rem, 5vw, 5vh);
    font-weight: 600;
  }

  [aria-pressed="true"] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }

  section {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
  }
</style>
