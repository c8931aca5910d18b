<!-- A choice among more options than fit in a row. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Component } from "svelte";

  interface Props {
    label: string;
    /** Stands before the label. */
    Icon?: Component<{ size?: number }>;
    /** An option has a `lang` if it is not in the page's language. */
    options: readonly { value: string; label: string; lang?: string }[];
    value: string;
    onchange: (value: string) => void;
  }

  const { label, Icon, options, value, onchange }: Props = $props();
</script>

<label>
  <span>
    {#if Icon}
      <Icon size={20} />
    {/if}
    {label}
  </span>
  <select
    class="text-field"
    {value}
    onchange={({ currentTarget }) => onchange(currentTarget.value)}
  >
    {#each options as option (option.value)}
      <option value={option.value} lang={option.lang}>{option.label}</option>
    {/each}
  </select>
  <ChevronDown size={20} />
</label>

<style>
  label {
    position: relative;
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  span {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  select.text-field {
    padding-right: var(--touch);
    color: inherit;
    font-family: inherit;
    font-size: inherit;
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }

  label > :global(.lucide) {
    position: absolute;
    right: var(--space-3);
    bottom: var(--space-3);
    pointer-events: none;
  }
</style>
