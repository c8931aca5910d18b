<script lang="ts">
  import PieceArt from "./board/PieceArt.svelte";
  import PlayScreen from "./screens/play/PlayScreen.svelte";
  import type { PlayState } from "./screens/play/state.svelte";
  import SettingsScreen from "./screens/settings/SettingsScreen.svelte";
  import FileDrop from "./shell/FileDrop.svelte";
  import Navigation from "./shell/Navigation.svelte";
  import Notices from "./shell/Notices.svelte";
  import { navigation } from "./shell/navigation.svelte";

  const { play }: { play: PlayState } = $props();
</script>

<PieceArt />
<div class="app">
  <main>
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
    {:else}
      <SettingsScreen />
    {/if}
  </main>
  <Navigation />
</div>
<FileDrop />
<Notices />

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
