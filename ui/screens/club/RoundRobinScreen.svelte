<script lang="ts">
  import { commands, type RoundRobinId, type Seats } from "../../backend/commands";
  import Confirm from "../../controls/Confirm.svelte";
  import Page from "../../controls/Page.svelte";
  import { explain } from "../../services/errors";
  import { pin } from "../../services/pin.svelte";
  import { type Phrase, t } from "../../words/say";
  import Rounds from "./Rounds.svelte";
  import Standings from "./Standings.svelte";
  import { titleOf } from "./words";

  interface Props {
    id: RoundRobinId;
    onplay: (seats: Seats) => Promise<void>;
    onback: () => void;
  }

  const { id, onplay, onback }: Props = $props();

  let view: Awaited<ReturnType<typeof commands.roundRobin>> | undefined = $state.raw();
  let problem: Phrase | undefined = $state.raw();
  let isDeleting = $state(false);

  async function load(): Promise<void> {
    view = await commands.roundRobin(id);
  }

  async function remove(): Promise<void> {
    if (!(await pin.ask())) return;
    await commands.deleteRoundRobin(id);
    onback();
  }

  load().catch((error: unknown) => (problem = explain(error)));
</script>

{#if view}
  <Page title={titleOf(view.name)} {onback} wide>
    <div class="columns">
      <Rounds
        {view}
        {onplay}
        onenter={async (seats, outcome) => {
          view = await commands.enterResult(id, seats, outcome);
        }}
      />
      <Standings {id} {view} />
    </div>
    <button type="button" class="button plain delete" onclick={() => (isDeleting = true)}>
      {t("club-delete")}
    </button>
  </Page>
{:else if problem}
  <Page title={t("club-round-robin")} {onback}>
    <p class="problem" role="alert">{t("club-round-robin-unread", { cause: problem })}</p>
  </Page>
{:else if view === null}
  <Page title={t("club-round-robin")} {onback}><p>{t("club-deleted")}</p></Page>
{/if}

{#if isDeleting}
  <Confirm
    title={t("club-delete-title")}
    text={t("club-delete-text")}
    yes={t("club-delete-for-good")}
    no={t("club-keep")}
    danger
    onconfirm={remove}
    onclose={() => (isDeleting = false)}
  />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: start;
    gap: var(--space-4);
  }

  .button.delete {
    justify-self: start;
    color: var(--danger);
    font-size: var(--text-small);
  }
</style>
