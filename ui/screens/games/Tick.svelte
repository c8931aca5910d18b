<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Minus from "@lucide/svelte/icons/minus";

  interface Props {
    label: string;
    checked: boolean;
    /** Some of what it stands for is selected, but not all. */
    mixed?: boolean;
    tabindex?: number;
    onclick: (event: MouseEvent) => void;
  }

  const { label, checked, mixed = false, tabindex, onclick }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  aria-pressed={mixed ? "mixed" : checked}
  data-repeats
  {tabindex}
  {onclick}
>
  <span class={{ on: checked || mixed }}>
    {#if mixed}
      <Minus size={14} strokeWidth={3} />
    {:else if checked}
      <Check size={14} strokeWidth={3} />
    {/if}
  </span>
</button>

<style>
  button {
    display: grid;
    flex: none;
    place-items: center;
    align-self: stretch;
    width: var(--touch);
    min-height: var(--touch);
    border-radius: var(--radius);
    outline-offset: -4px;
  }

  span {
    display: grid;
    place-items: center;
    width: 18px;
    height: 18px;
    border: 1.5px solid var(--muted);
    border-radius: 5px;
  }

  .on {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
