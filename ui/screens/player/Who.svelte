<!-- The open player, and the others on this device, each a tap away. -->
<script lang="ts">
  import ArchiveRestore from "@lucide/svelte/icons/archive-restore";
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Settings from "@lucide/svelte/icons/settings";
  import Trophy from "@lucide/svelte/icons/trophy";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import Confirm from "../../controls/Confirm.svelte";
  import { players } from "../../services/players.svelte";
  import { isolated } from "../../words/formats";
  import { say, t } from "../../words/say";
  import NameSheet from "../shared/NameSheet.svelte";
  import Portrait from "../shared/Portrait.svelte";
  import RemovedSheet from "./RemovedSheet.svelte";

  interface Props {
    onclub: () => void;
    onsettings: () => void;
    onback: () => void;
  }

  const { onclub, onsettings, onback }: Props = $props();

  let sheet: "add" | "edit" | "remove" | "removed" | undefined = $state();
  const onclose = (): void => (sheet = undefined);

  const { open, all, removed } = $derived(players);
  const others = $derived(all.filter(({ id }) => id !== open.id));
</script>

<div class="who">
  <div class="open">
    <button type="button" class="button plain back" aria-label={t("common-back")} onclick={onback}>
      <ArrowLeft size={20} />
    </button>
    <span class="picture"><Portrait picture={open.picture} twin={open.twin} /></span>
    <div class="name">
      <h1><bdi>{say(open.name)}</bdi></h1>
      <button type="button" class="button plain edit" onclick={() => (sheet = "edit")}>
        <Pencil size={16} />
        {open.isNamed ? t("player-edit") : t("player-choose-name")}
      </button>
    </div>
    <button type="button" class="button plain stacked settings" onclick={onsettings}>
      <Settings size={20} />{t("common-settings")}
    </button>
  </div>
  <ul aria-label={t("player-others")}>
    {#if others.length > 0}
      <li>
        <button type="button" class="button club" onclick={onclub}>
          <Trophy size={20} />{t("player-club")}
        </button>
      </li>
    {/if}
    {#each others as { id, name, picture, twin } (id)}
      <li>
        <button
          type="button"
          class="button"
          aria-label={t("player-switch-to", { name })}
          onclick={() => players.switchTo(id)}
        >
          <span class="small"><Portrait {picture} {twin} /></span>
          <bdi>{say(name)}</bdi>
        </button>
      </li>
    {/each}
    <li>
      <button type="button" class="button quiet" onclick={() => (sheet = "add")}>
        <UserPlus size={20} />{t("player-add")}
      </button>
    </li>
    {#if removed.length > 0}
      <li>
        <button type="button" class="button quiet" onclick={() => (sheet = "removed")}>
          <ArchiveRestore size={20} />{t("player-removed")}
        </button>
      </li>
    {/if}
  </ul>
</div>

{#if sheet === "add"}
  <NameSheet onsaved={(id) => players.switchTo(id)} {onclose} />
{:else if sheet === "edit"}
  <NameSheet
    player={open}
    onremove={others.length > 0 ? () => (sheet = "remove") : undefined}
    {onclose}
  />
{:else if sheet === "remove"}
  <Confirm
    title={t("player-remove-title")}
    text={t("player-remove-text", { name: isolated(say(open.name)) })}
    yes={t("player-remove")}
    no={t("player-keep")}
    danger
    onconfirm={() => players.remove(open.id)}
    {onclose}
  />
{:else if sheet === "removed"}
  <RemovedSheet {onclose} />
{/if}

<style>
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3) var(--space-6);
  }

  .open {
    display: flex;
    flex: 1 1 100%;
    align-items: center;
    min-width: 0;
  }

  .button.settings {
    flex: none;
    margin-left: auto;
    padding-inline: var(--space-2);
    color: var(--muted);
  }

  .picture {
    flex: none;
    width: clamp(64px, 12cqmin, 96px);
    margin-right: var(--space-3);
  }

  .name {
    min-width: 0;
  }

  h1 {
    padding-top: var(--space-2);
    font-size: min(var(--text-title), 9cqw);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .button.edit {
    justify-content: start;
    margin-left: calc(-1 * var(--space-2));
    color: var(--accent);
    font-size: var(--text-small);
    text-align: left;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    min-width: 0;
    padding: 0;
    list-style: none;
  }

  li .button {
    min-height: 48px;
    padding: 3px var(--space-4) 3px 4px;
    border-radius: 24px;
    overflow-wrap: anywhere;
    text-align: left;
  }

  li .club {
    padding-left: var(--space-3);
    border-color: var(--accent);
    color: var(--accent);
  }

  li .quiet {
    padding-left: var(--space-3);
    border-style: dashed;
    border-color: var(--muted);
    background-color: transparent;
    color: var(--muted);
  }

  .small {
    flex: none;
    width: 38px;
  }

  /* The rail leads here, away again, and to Settings. */
  @media (min-aspect-ratio: 6 / 5) {
    .open {
      flex: 0 1 auto;
    }

    .back,
    .button.settings {
      display: none;
    }
  }
</style>
