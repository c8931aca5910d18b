<script lang="ts">
  import { commands, type MistakesView, type TaskRequest } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import Page from "../../controls/Page.svelte";
  import { explain } from "../../services/errors";
  import Invitation from "../shared/Invitation.svelte";
  import CostlyIdeas from "./CostlyIdeas.svelte";

  const DAY_MS = 86_400_000;

  interface Props {
    ontask: (request: TaskRequest, title: string) => void;
    onlesson: (name: string) => void;
    onlearn: () => void;
  }

  const { ontask, onlesson, onlearn }: Props = $props();

  const opener = (title: string, request: TaskRequest) => (): void => ontask(request, title);

  /** Days since 1970 on the player's own calendar. */
  function today(): number {
    const now = new Date();
    return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  }

  function mistakesDetail({ due, waiting, learnt }: MistakesView): string {
    if (due + waiting + learnt === 0) return "Review a game, and your blunders come back here";
    return `${due} to solve now, ${waiting} for later, ${learnt} learnt`;
  }
</script>

<Page title="Puzzles">
  {#await Promise.all([
    commands.puzzleOverview(today()),
    commands.mistakeOverview(),
  ]) then [puzzles, mistakes]}
    <Invitation
      piece="red-king"
      title={puzzles.rating === null ? "Find the winning move" : `Puzzle rating ${puzzles.rating}`}
      detail={puzzles.rating === null
        ? "Puzzles get harder or easier to suit you."
        : `${puzzles.solved} solved at the first try`}
      action="Solve puzzles"
      onclick={opener("Puzzle", { kind: "puzzle", theme: null })}
    />
    <LinkList
      title="Today"
      links={[
        {
          title: "Daily puzzle",
          detail: "The same for everyone",
          done: puzzles.dailyDone,
          open: opener("Daily puzzle", { kind: "daily", day: today() }),
        },
        {
          title: "My mistakes",
          detail: mistakesDetail(mistakes),
          open: opener("My mistakes", { kind: "mistake" }),
        },
      ]}
    />
    <CostlyIdeas ideas={mistakes.costliest} {onlesson} {onlearn} />
    <LinkList
      title="Themes"
      links={puzzles.themes.map(({ name, title, description, solved, puzzles }) => ({
        title,
        detail: description,
        note: `${solved} of ${puzzles}`,
        open: opener(title, { kind: "puzzle", theme: name }),
      }))}
    />
  {:catch error}
    <p class="problem" role="alert">The puzzles could not be opened: {explain(error)}.</p>
  {/await}
</Page>
