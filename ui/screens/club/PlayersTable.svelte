<!-- Every player in a row. Where the columns do not fit, each row is a few labelled lines. -->
<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import Upload from "@lucide/svelte/icons/upload";
  import type { ClubView, PlayerRow } from "../../backend/commands";
  import { numeral } from "../../controls/words";
  import Card from "../shared/Card.svelte";
  import { shortDate } from "../shared/days";
  import News from "./News.svelte";
  import Person from "./Person.svelte";
  import { savePaper } from "./papers";

  const { club }: { club: ClubView } = $props();

  const COLUMNS: [string, (row: PlayerRow) => string | number | null][] = [
    ["Lessons done", (row) => `${row.lessonsDone} of ${club.lessons}`],
    ["Game rating", (row) => row.gameRating],
    ["Puzzle rating", (row) => row.puzzleRating],
    ["Games", (row) => numeral(row.games)],
    [
      "Last played",
      (row) => (row.lastPlayed === null ? null : shortDate(row.lastPlayed, club.today)),
    ],
    ["Costs most", (row) => row.costsMost],
  ];

  let news: string | undefined = $state();

  async function save(kind: "players" | "players-csv"): Promise<void> {
    news = await savePaper({ kind });
  }
</script>

<Card title="Players">
  {#snippet aside()}
    <div class="buttons">
      <button type="button" class="button plain" onclick={() => save("players")}>
        <Printer size={18} />Print
      </button>
      <button type="button" class="button plain" onclick={() => save("players-csv")}>
        <Upload size={18} />Export CSV
      </button>
    </div>
  {/snippet}
  <News text={news} />
  <table>
    <thead>
      <tr>
        <th scope="col">Player</th>
        {#each COLUMNS as [label] (label)}
          <th scope="col">{label}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each club.players as row (row.profile.id)}
        <tr>
          <th scope="row"><Person of={row.profile} /></th>
          {#each COLUMNS as [label, read] (label)}
            {const value = $derived(read(row))}
            <td class={{ none: value === null }}>
              <span class="muted">{label}</span>{value ?? "–"}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted">To add the players of another device, restore its backup in Settings.</p>
</Card>

<style>
  .buttons {
    display: flex;
    flex-wrap: wrap;
    margin-inline: calc(-1 * var(--space-2));
    color: var(--accent);
  }

  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  th,
  td {
    padding: 0;
    text-align: left;
  }

  @container (max-width: 43.99rem) {
    thead,
    .none {
      display: none;
    }

    tbody tr {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(5.75rem, 1fr));
      gap: var(--space-2);
      padding-block: var(--space-3);
    }

    tbody th,
    td:last-child {
      grid-column: 1 / -1;
    }

    td:nth-last-child(2) {
      white-space: nowrap;
    }

    td span {
      display: block;
      font-size: 0.8125rem;
    }
  }

  @container (min-width: 44rem) {
    th,
    td {
      padding: 6px var(--space-3) 6px 0;
    }

    thead th {
      color: var(--muted);
      font-size: var(--text-small);
      font-weight: 600;
    }

    tbody th {
      width: 24%;
    }

    td:not(:last-child) {
      white-space: nowrap;
    }

    td span {
      display: none;
    }

    .none {
      color: var(--muted);
    }
  }
</style>
