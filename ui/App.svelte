<script lang="ts">
  import { messageOf } from "./backend/errors";
  import { logError } from "./backend/shell";
  import PieceArt from "./board/PieceArt.svelte";
  import PlayScreen from "./screens/play/PlayScreen.svelte";
  import type { PlayState } from "./screens/play/state.svelte";
  import Events from "./shell/Events.svelte";
  import Failure from "./shell/Failure.svelte";
  import NoticeStack from "./shell/NoticeStack.svelte";
  import { navigation } from "./shell/navigation.svelte";
  import Rail from "./shell/Rail.svelte";

  const { play }: { play: PlayState } = $props();
</script>

<PieceArt />
<div class="app">
  <main>
    <!-- A screen that fails to draw leaves the others working. -->
    {#key navigation.place}
      <svelte:boundary onerror={logError}>
        {#if navigation.place === "play"}
          <PlayScreen {play} />
        {:else if navigation.place === "learn"}
          {#await import("./screens/learn/LearnScreen.svelte") then { default: LearnScreen }}
            <LearnScreen />
          {/await}
        {:else if navigation.place === "puzzles"}
          {#await import("./screens/puzzles/PuzzlesScreen.svelte") then { default: PuzzlesScreen }}
            <PuzzlesScreen />
          {/await}
        {:else if navigation.place === "games"}
          {#await import("./screens/games/GamesScreen.svelte") then { default: GamesScreen }}
            <GamesScreen {play} />
          {/await}
        {:else if navigation.place === "study"}
          {#await import("./screens/study/StudyScreen.svelte") then { default: StudyScreen }}
            <StudyScreen {play} />
          {/await}
        {:else if navigation.place === "review"}
          {#await import("./screens/review/ReviewScreen.svelte") then { default: ReviewScreen }}
            <ReviewScreen />
          {/await}
        {:else if navigation.place === "about"}
          {#await import("./screens/settings/AboutScreen.svelte") then { default: AboutScreen }}
            <AboutScreen />
          {/await}
        {:else}
          {#await import(
            "./screens/settings/SettingsScreen.svelte"
          ) then { default: SettingsScreen }}
            <SettingsScreen />
          {/await}
        {/if}
        {#snippet failed(error, onretry)}
          <Failure title="This screen could not be shown" cause={messageOf(error)} {onretry} />
        {/snippet}
      </svelte:boundary>
    {/key}
  </main>
  <Rail />
</div>
<Events {play} />
<NoticeStack />

<style>
  .app {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
  }

  main {
    flex: 1;
    container-type: size;
  }

  @media (min-aspect-ratio: 6 / 5) {
    .app {
      flex-direction: row-reverse;
      padding-bottom: env(safe-area-inset-bottom);
    }
  }
</style>
