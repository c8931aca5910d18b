<!-- A folder that backups go to as well, and the backups of other computers that are found there. -->
<script lang="ts">
  import { commands } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import Sentence from "../../controls/Sentence.svelte";
  import Setting from "../../controls/Setting.svelte";
  import { backups } from "../../services/backups.svelte";
  import { explain } from "../../services/errors";
  import { type Phrase, t } from "../../words/say";
  import { slot } from "../../words/slot";
  import { when } from "./when";

  const { folder, onchange }: { folder: string | null; onchange: () => Promise<void> } = $props();

  let isChanging = $state(false);
  let problem: Phrase | undefined = $state();

  const links = $derived(
    backups.found.map(({ name, madeAt }) => {
      const { day, date, time } = when(madeAt);
      return {
        title: t("settings-merge-found", { day, date, time }),
        detail: name,
        open: () => backups.lookAt({ kind: "found", name }),
      };
    }),
  );

  void backups.findOthers();

  async function change(command: () => Promise<null>): Promise<void> {
    isChanging = true;
    problem = undefined;
    await command().catch((error: unknown) => (problem = explain(error)));
    isChanging = false;
    await Promise.all([onchange(), backups.findOthers()]);
  }
</script>

{#snippet button(label: string, command: () => Promise<null>)}
  <button type="button" class="button" disabled={isChanging} onclick={() => change(command)}>
    {label}
  </button>
{/snippet}

<Setting title={t("settings-folder")}>
  {#if folder}
    <Sentence words={t("settings-folder-in-use", { folder: slot("path") })}>
      {#snippet path()}
        <bdi class="path">{folder}</bdi>
      {/snippet}
    </Sentence>
    {links.length > 0 ? t("settings-folder-news") : ""}
  {:else}
    {t("settings-folder-offer")}
  {/if}
  {#snippet buttons()}
    {@render button(
      folder ? t("settings-folder-change") : t("settings-folder-choose"),
      commands.chooseSharedFolder,
    )}
    {#if folder}
      {@render button(t("settings-folder-turn-off"), commands.leaveSharedFolder)}
    {/if}
  {/snippet}
</Setting>
{#if problem}
  <p class="problem" role="alert">{t("settings-folder-failed", { cause: problem })}</p>
{/if}
{#if folder && links.length > 0}
  <LinkList {links} />
{/if}
