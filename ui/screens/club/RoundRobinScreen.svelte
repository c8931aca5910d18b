<script lang="ts">
  import { commands, type RoundRobinId, type Seats } from "../../backend/commands";
  import Confirm from "../../controls/Confirm.svelte";
  import Page from "../../controls/Page.svelte";
  import { explain } from "../../services/errors";
  import { pin } from "../../services/pin.svelte";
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
  let problem: string | undefined = $state();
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
      Delete this round robin
    </button>
  </Page>
{:else if problem}
  <Page title="Round robin" {onback}>
    <p class="problem" role="alert">It could not be read: {problem}.</p>
  </Page>
{:else if view === null}
  <Page title="Round robin" {onback}><p>It has been deleted.</p></Page>
{/if}

{#if isDeleting}
  <Confirm
    title="Delete for good?"
    text="Its pairings and standings will be gone, here and on any device that merges a later backup. The games that were played in the app stay with their players."
    yes="Delete for good"
    no="Keep"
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
