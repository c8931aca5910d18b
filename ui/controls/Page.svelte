<!-- A screen that is a scrolling column under a title. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import type { Snippet } from "svelte";
  import { t } from "../words/say";

  interface Props {
    title: string;
    /** For a page that lies over another. */
    onback?: () => void;
    /** For a page with columns of its own. */
    wide?: boolean;
    children: Snippet;
  }

  const { title, onback, wide = false, children }: Props = $props();
</script>

<div class="scroller" data-scroll="page">
  <div class={["page", { wide }]}>
    <div class="heading">
      {#if onback}
        <button type="button" class="button plain" aria-label={t("common-back")} onclick={onback}>
          <ArrowLeft size={20} />
        </button>
      {/if}
      <h1>{title}</h1>
    </div>
    {@render children()}
  </div>
</div>

<style>
  .scroller {
    position: relative;
    height: 100%;
    overflow-y: auto;
  }

  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    max-width: 44rem;
    margin: auto;
    padding: clamp(var(--space-4), 4cqmin, var(--space-6)) var(--space-3);
  }

  .wide {
    max-width: 84rem;
    padding-inline: clamp(var(--space-3), 3cqw, var(--space-6));
  }

  .heading {
    display: flex;
    align-items: center;
  }

  .button {
    padding: 0;
  }

  h1 {
    padding-left: var(--space-1);
    min-width: 0;
    font-size: min(var(--text-title), 9cqw);
    overflow-wrap: anywhere;
  }
</style>
