<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import PenLine from "@lucide/svelte/icons/pen-line";
  import Sheet from "../../controls/Sheet.svelte";
  import { t } from "../../words/say";
  import { transfer } from "./transfer.svelte";

  interface Props {
    /** Opens a score sheet: a text to mend, or an empty one. */
    onsheet: (text: string) => void;
    onclose: () => void;
  }

  const { onsheet, onclose }: Props = $props();

  let text = $state("");

  function chooseFiles(): void {
    void transfer.chooseFiles();
    onclose();
  }

  function importText(): void {
    void transfer.importText(text, onsheet);
    onclose();
  }
</script>

<Sheet title={t("games-import-games")} {onclose}>
  <div class="file">
    <button type="button" class="button" onclick={chooseFiles}>
      <FolderOpen size={20} />{t("games-import-file")}
    </button>
    <p class="muted">{t("games-import-drop")}</p>
  </div>
  <label>
    {t("games-import-paste")}
    <textarea
      class="text-field"
      rows="4"
      placeholder={t("games-import-example")}
      spellcheck="false"
      bind:value={text}
    ></textarea>
  </label>
  <div class="enter">
    <button type="button" class="button" onclick={() => onsheet("")}>
      <PenLine size={20} />{t("games-enter")}
    </button>
  </div>
  {#snippet footer()}
    <button type="button" class="button primary" disabled={!text.trim()} onclick={importText}>
      {t("games-import-pasted")}
    </button>
  {/snippet}
</Sheet>

<style>
  .file {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-5) var(--space-3);
    border: 1.5px dashed var(--line);
    border-radius: var(--radius);
    background: var(--page);
  }

  @media (pointer: coarse) {
    .file p {
      display: none;
    }
  }

  /* A button that is itself a row of the sheet would be squeezed to one line. */
  .enter {
    display: grid;
  }

  label {
    display: grid;
    gap: var(--space-2);
    font-weight: 600;
  }

  textarea {
    padding-block: var(--space-2);
    font-weight: 400;
    resize: none;
  }
</style>
