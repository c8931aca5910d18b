<!-- One set of endgame tables: what building it takes, how far that has got, and the button. -->
<script lang="ts">
  import type { TableSet } from "../../backend/commands";
  import Sentence from "../../controls/Sentence.svelte";
  import Setting from "../../controls/Setting.svelte";
  import { tables } from "../../services/tables.svelte";
  import { percent } from "../../words/formats";
  import { t } from "../../words/say";
  import { slot } from "../../words/slot";

  interface Props {
    set: TableSet;
    title: string;
    /** What to say before any of it is built. */
    offer: string;
    /** What to say once all of it is. */
    done: string;
    isBegun: boolean;
  }

  const { set, title, offer, done, isBegun }: Props = $props();

  const status = $derived(tables.status?.[set]);
  const progress = $derived(tables.set === set ? tables.progress : undefined);
  const failure = $derived(tables.set === set ? tables.failure : undefined);
  const damage = $derived(status?.damage[0]);
  const isComplete = $derived(status?.built === 1 && !damage);
  /** Rounded down, so that it never says 100% too soon. */
  const share = $derived(percent(Math.floor((progress ?? status?.built ?? 0) * 100) / 100));
  const action = $derived(damage ? "repair" : isBegun ? "resume" : "build");
</script>

<Setting {title}>
  {#if progress !== undefined}
    <Sentence words={t("settings-building", { progress: slot("soFar") })}>
      {#snippet soFar()}
        <span aria-hidden="true">{t("settings-building-share", { share })}</span>
      {/snippet}
    </Sentence>
  {:else if isComplete}
    {t("settings-built")} {done}
  {:else if isBegun && !damage}
    {t("settings-paused", { share })}
  {:else}
    {offer}
  {/if}
  {#snippet buttons()}
    {#if progress !== undefined}
      <button type="button" class="button" onclick={() => tables.pause()}>
        {t("settings-pause")}
      </button>
    {:else if status && !isComplete}
      <button
        type="button"
        class="button"
        aria-label={set === "seven" ? t("settings-build-seven", { action }) : undefined}
        disabled={tables.progress !== undefined}
        onclick={() => tables.build(set)}
      >
        {t("settings-build", { action })}
      </button>
    {/if}
  {/snippet}
</Setting>
{#if progress !== undefined}
  <progress value={progress} aria-label={title}></progress>
{:else if failure}
  <p class="problem" role="alert">{t("settings-build-stopped", { cause: failure })}</p>
{:else if damage}
  <p class="problem" role="alert">{t("settings-table-damaged", { cause: damage })}</p>
{/if}
