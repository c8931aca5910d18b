<!-- What a backup would do, before anything is changed. Merging is the usual way on. -->
<script lang="ts">
  import Sheet from "../../controls/Sheet.svelte";
  import { backups, type Looking } from "../../services/backups.svelte";
  import { say, t } from "../../words/say";
  import Changes from "./Changes.svelte";
  import { asked } from "./questions";
  import WhoIsWho from "./WhoIsWho.svelte";
  import { TO_ADD, TO_GO } from "./words";

  const { looking }: { looking: Looking } = $props();

  let isReplacing = $state(false);
  let asksAboutAll = $state(false);

  const { adds, replaces } = $derived(looking.preview);
  const questions = $derived(asked(looking.preview.questions, looking.answers));
  const shown = $derived(questions.filter((it) => it.isPressing || asksAboutAll));
  const isAnswered = $derived(questions.every(({ sameAs }) => sameAs !== undefined));
  const isBusy = $derived(!!backups.doing);
</script>

{#if isReplacing}
  <Sheet title={t("backups-replace-title")} onclose={() => (isReplacing = false)}>
    <div class="column">
      <p>{t("backups-replace-text")}</p>
      <Changes title={t("backups-to-go")} changes={replaces} wording={TO_GO} />
      <p class="muted">{t("backups-replace-is-safe")}</p>
    </div>
    {#snippet footer()}
      <button type="button" class="button" onclick={() => (isReplacing = false)}>
        {t("common-back")}
      </button>
      <button
        type="button"
        class="button danger"
        disabled={isBusy}
        onclick={() => backups.replace()}
      >
        {t("backups-replace")}
      </button>
    {/snippet}
  </Sheet>
{:else}
  <Sheet
    title={adds.isEmpty ? t("backups-nothing-to-add") : t("backups-merge-title")}
    onclose={backups.close}
  >
    <div class="column">
      <p class="muted"><bdi>{say(looking.name)}</bdi></p>
      {#each shown as question (question.player.id)}
        <WhoIsWho
          {question}
          onanswer={(sameAs) => backups.answer({ player: question.player.id, sameAs })}
        />
      {/each}
      {#if adds.isEmpty}
        <p>
          {t("backups-all-here")}
          {#if !replaces.isEmpty}
            {t("backups-go-back")}
          {/if}
        </p>
      {:else}
        <Changes title={t("backups-to-add")} changes={adds} wording={TO_ADD} />
      {/if}
      {#if shown.length < questions.length || !replaces.isEmpty}
        <div class="others">
          {#if shown.length < questions.length}
            <button type="button" class="button plain" onclick={() => (asksAboutAll = true)}>
              {t("backups-ask-who")}
            </button>
          {/if}
          {#if !replaces.isEmpty}
            <button type="button" class="button plain" onclick={() => (isReplacing = true)}>
              {t("backups-replace-instead")}
            </button>
          {/if}
        </div>
      {/if}
    </div>
    {#snippet footer()}
      {#if adds.isEmpty}
        <button type="button" class="button primary" onclick={backups.close}>
          {t("common-done")}
        </button>
      {:else}
        <button type="button" class="button" disabled={isBusy} onclick={backups.close}>
          {t("common-cancel")}
        </button>
        <button
          type="button"
          class="button primary"
          disabled={isBusy || !isAnswered}
          onclick={() => backups.merge(looking)}
        >
          {t("backups-merge")}
        </button>
      {/if}
    {/snippet}
  </Sheet>
{/if}

<style>
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    overflow-wrap: anywhere;
  }

  .others {
    display: grid;
    justify-items: start;
    margin: calc(-1 * var(--space-2));
  }

  .others .button {
    justify-content: start;
    color: var(--accent);
    font-size: var(--text-small);
    text-align: left;
  }
</style>
