<script lang="ts">
  import { commands, type RoundRobinId } from "../../backend/commands";
  import Page from "../../controls/Page.svelte";
  import Setting from "../../controls/Setting.svelte";
  import { explain } from "../../services/errors";
  import { t } from "../../words/say";
  import PinSetting from "../shared/PinSetting.svelte";
  import PlayersTable from "./PlayersTable.svelte";
  import PuzzleSheets from "./PuzzleSheets.svelte";
  import RoundRobins from "./RoundRobins.svelte";

  const { onroundrobin, onback }: { onroundrobin: (id: RoundRobinId) => void; onback: () => void } =
    $props();

  let isMakingSheets = $state(false);
</script>

<Page title={t("club-title")} {onback} wide>
  {#await Promise.all([commands.club(), commands.hasPin()]) then [club, hasPin]}
    <div class="columns">
      <RoundRobins {club} onopen={onroundrobin} />
      <section class="card" aria-label={t("club-tools")}>
        <Setting title={t("club-sheets")}>
          {t("club-sheets-detail")}
          {#snippet buttons()}
            <button type="button" class="button" onclick={() => (isMakingSheets = true)}>
              {t("club-make-sheets")}
            </button>
          {/snippet}
        </Setting>
        <PinSetting wasSet={hasPin} />
      </section>
    </div>
    <PlayersTable {club} />
  {:catch error}
    <p class="problem" role="alert">{t("club-unread", { cause: explain(error) })}</p>
  {/await}
</Page>

{#if isMakingSheets}
  <PuzzleSheets onclose={() => (isMakingSheets = false)} />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: var(--space-4);
  }

  section {
    display: grid;
    align-content: start;
    gap: var(--space-4);
    padding: var(--space-4);
  }
</style>
