<!-- Whichever sheet a backup or restore has come to. It lies over any screen. -->
<script lang="ts">
  import { commands } from "../../backend/commands";
  import Sentence from "../../controls/Sentence.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { backups } from "../../services/backups.svelte";
  import { t } from "../../words/say";
  import { slot } from "../../words/slot";
  import Changes from "./Changes.svelte";
  import PreviewSheet from "./PreviewSheet.svelte";
  import { ADDED } from "./words";

  const { doing, progress, step, failure, close } = $derived(backups);
</script>

{#snippet done()}
  <button type="button" class="button primary" onclick={close}>{t("common-done")}</button>
{/snippet}

{#snippet undoOrDone()}
  <button type="button" class="button" disabled={!!doing} onclick={() => backups.undo()}>
    {t("backups-undo")}
  </button>
  {@render done()}
{/snippet}

{#snippet cancel()}
  <button type="button" class="button" onclick={commands.cancelBackup}>{t("common-cancel")}</button>
{/snippet}

{#if failure}
  <Sheet title={t("backups-failed", { work: failure.work })} onclose={close}>
    <p role="alert">{t("backups-cause", { cause: failure.cause })}</p>
    {#snippet footer()}
      <button type="button" class="button primary" onclick={close}>{t("backups-ok")}</button>
    {/snippet}
  </Sheet>
{:else if doing && progress !== undefined}
  {const title = $derived(t("backups-doing", { work: doing }))}
  <Sheet {title} onclose={commands.cancelBackup} footer={doing === "undo" ? undefined : cancel}>
    <progress value={progress} aria-label={title}></progress>
  </Sheet>
{:else if step?.kind === "looking"}
  <PreviewSheet looking={step} />
{:else if step?.kind === "merged"}
  <!-- With nothing added, the restore to undo would be an earlier one. -->
  <Sheet
    title={t("backups-merged")}
    onclose={close}
    footer={step.added.isEmpty ? done : undoOrDone}
  >
    {#if step.added.isEmpty}
      <p>{t("backups-was-all-here")}</p>
    {:else}
      <Changes title={t("backups-added")} changes={step.added} wording={ADDED} />
      <p class="muted">{t("backups-undo-later")}</p>
    {/if}
  </Sheet>
{:else if step?.kind === "replaced"}
  <Sheet title={t("backups-replaced")} onclose={close} footer={undoOrDone}>
    <p>{t("backups-replaced-text")}</p>
    <p class="muted">{t("backups-undo-later")}</p>
  </Sheet>
{:else if step?.kind === "undone"}
  <Sheet title={t("backups-undone")} onclose={close} footer={done}>
    <p>{t("backups-undone-text")}</p>
  </Sheet>
{:else if step?.kind === "saved"}
  <Sheet title={t("backups-saved")} onclose={close} footer={done}>
    <p>
      <Sentence words={t("backups-saved-in", { file: slot("file") })}>
        {#snippet file()}
          <bdi>{step.file}</bdi>
        {/snippet}
      </Sentence>
      {#if step.isRescue}
        {t("backups-rescued")}
      {:else}
        {t("backups-to-send")}
      {/if}
    </p>
  </Sheet>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
