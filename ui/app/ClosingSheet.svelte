<!-- Asked when the window was to close, and work would be lost. -->
<script lang="ts">
  import { commands } from "../backend/commands";
  import Sentence from "../controls/Sentence.svelte";
  import Sheet from "../controls/Sheet.svelte";
  import { backups } from "../services/backups.svelte";
  import { messageOf } from "../services/errors";
  import { saving } from "../services/saving.svelte";
  import { type Phrase, t } from "../words/say";
  import { slot } from "../words/slot";

  const { onstay }: { onstay: () => void } = $props();

  let failedAgain: Phrase | undefined = $state();
  let rescuedAs: string | undefined = $state();
  let isTrying = $state(false);

  /** Saving is tried in the background too, and may succeed while this is open. */
  const { trouble } = $derived(saving);
  const isSafe = $derived(!trouble || rescuedAs !== undefined);

  /** Rust looks once more before it closes. */
  const quit = (): void => void commands.obeyMenu("quit");

  async function tryAgain(): Promise<void> {
    failedAgain = undefined;
    isTrying = true;
    await commands.saveAgain().then(quit, (error: unknown) => (failedAgain = messageOf(error)));
    isTrying = false;
  }

  async function rescue(): Promise<void> {
    rescuedAs = await backups.backUp("rescue");
  }
</script>

<Sheet title={isSafe ? t("app-work-safe") : t("app-work-unsaved")} onclose={onstay}>
  {#if !trouble}
    <p role="status">{t("app-now-saved")}</p>
  {:else if rescuedAs}
    <p role="status">
      <Sentence words={t("app-rescued-as", { file: slot("file") })}>
        {#snippet file()}
          <bdi>{rescuedAs}</bdi>
        {/snippet}
      </Sentence>
    </p>
  {:else}
    <p>{t("app-latest-unsaved", { cause: trouble.cause })}</p>
    <p>{t("app-would-be-lost")}</p>
    <div class="ways">
      <button type="button" class="button" disabled={isTrying} onclick={tryAgain}>
        {t("common-try-again")}
      </button>
      <button type="button" class="button primary" disabled={!!backups.doing} onclick={rescue}>
        {t("app-rescue")}
      </button>
    </div>
    {#if failedAgain}
      <p class="problem" role="alert">{t("app-still-unsaved", { cause: failedAgain })}</p>
    {/if}
  {/if}
  {#snippet footer()}
    <button type="button" class="button" onclick={onstay}>{t("app-stay")}</button>
    <button
      type="button"
      class="button {isSafe ? "primary" : "danger"}"
      onclick={trouble ? commands.closeAnyway : quit}
    >
      {isSafe ? t("app-close") : t("app-close-anyway")}
    </button>
  {/snippet}
</Sheet>

<style>
  p {
    overflow-wrap: anywhere;
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .ways .button {
    flex: auto;
  }
</style>
