<script lang="ts">
  import type { Profile } from "../../backend/commands";
  import Confirm from "../../controls/Confirm.svelte";
  import Sentence from "../../controls/Sentence.svelte";
  import Setting from "../../controls/Setting.svelte";
  import { backups } from "../../services/backups.svelte";
  import { players } from "../../services/players.svelte";
  import { settings } from "../../services/settings.svelte";
  import { t } from "../../words/say";
  import { slot } from "../../words/slot";
  import { device } from "../shared/device.svelte";
  import BackupFolder from "./BackupFolder.svelte";
  import KeptSheet from "./KeptSheet.svelte";
  import SendSheet from "./SendSheet.svelte";
  import { when } from "./when";

  /** The computer may still make a move behind this screen. */
  const RECHECK_MS = 2000;

  let sheet: "kept" | "send" | "undo" | undefined = $state();
  const onclose = (): void => (sheet = undefined);

  const { view, refresh } = $derived(backups);
  const isBusy = $derived(!!backups.doing);
  const hasOthers = $derived(players.all.length > 1);
  const newest = $derived(view?.kept[0]);

  // Only Rust knows whether a backup still has everything, and a changed setting is enough to end it.
  $effect(() => {
    if (settings.values && !isBusy) void refresh();
  });

  $effect(() => {
    if (!view?.savedAs) return;
    const timer = setTimeout(refresh, RECHECK_MS);
    return () => clearTimeout(timer);
  });

  function send({ id }: Profile): void {
    onclose();
    if (device.hasShareSheet) void backups.share({ player: id });
    else void backups.saveAndTell({ player: id });
  }
</script>

{#snippet button(label: string, onclick: () => void)}
  <button type="button" class="button" disabled={isBusy} {onclick}>{label}</button>
{/snippet}

<Setting title={t("settings-backup")}>
  {#if view?.savedAs}
    <Sentence words={t("settings-all-saved-in", { file: slot("file") })}>
      {#snippet file()}
        <bdi>{view?.savedAs}</bdi>
      {/snippet}
    </Sentence>
  {:else}
    {t("settings-backup-detail", { hasOthers })}
  {/if}
  {#snippet buttons()}
    {@render button(t("settings-back-up"), () => backups.backUp("everything"))}
    {@render button(t("settings-restore"), () => backups.lookAt({ kind: "chosen" }))}
  {/snippet}
</Setting>
{#if view?.restoredAt}
  {const { day, date, time } = $derived(when(view.restoredAt))}
  <Setting title={t("settings-last-restore")}>
    {t("settings-restored-at", { day, date, time })}
    {#snippet buttons()}
      {@render button(t("backups-undo"), () => (sheet = "undo"))}
    {/snippet}
  </Setting>
{/if}
<Setting title={hasOthers ? t("settings-send-player") : t("settings-send-own")}>
  {t("settings-send-detail", { hasOthers })}
  {#snippet buttons()}
    {@render button(
      t("settings-send"),
      hasOthers ? () => (sheet = "send") : () => send(players.open),
    )}
  {/snippet}
</Setting>
<Setting title={t("settings-automatic")}>
  {t("settings-automatic-detail")}
  {#if newest}
    {const { day, date, time } = $derived(when(newest.madeAt))}
    {t("settings-latest-at", { day, date, time })}
  {:else if view}
    {t("settings-none-kept")}
  {/if}
  {#snippet buttons()}
    {#if newest}
      {@render button(t("settings-show-kept"), () => (sheet = "kept"))}
    {/if}
  {/snippet}
</Setting>
{#if device.system === "desktop"}
  <BackupFolder folder={view?.sharedFolder ?? null} onchange={refresh} />
{/if}

{#if sheet === "kept" && view}
  <KeptSheet kept={view.kept} {onclose} />
{:else if sheet === "send"}
  <SendSheet onchoose={send} {onclose} />
{:else if sheet === "undo"}
  <Confirm
    title={t("settings-undo-title")}
    text={t("settings-undo-text")}
    yes={t("backups-undo")}
    no={t("common-cancel")}
    onconfirm={() => backups.undo()}
    {onclose}
  />
{/if}
