<!-- Shown while a file is dragged over any screen. -->
<script lang="ts">
  import FileDown from "@lucide/svelte/icons/file-down";
  import { t } from "../words/say";
</script>

<div class="scrim" role="status">
  <p class="card"><FileDown size={40} />{t("app-drop-here")}</p>
</div>

<style>
  .scrim {
    position: fixed;
    z-index: 10;
    inset: 0;
    display: grid;
    place-items: center;
    background: var(--scrim);
    pointer-events: none;
  }

  p {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding: var(--space-6);
    border: 2px dashed var(--accent);
    color: var(--accent);
    font-size: var(--text-large);
    font-weight: 600;
    text-align: center;
  }
</style>
