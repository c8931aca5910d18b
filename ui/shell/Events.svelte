<!-- What reaches the app from outside any screen: Rust's events, the menu's keys, and Back. -->
<script lang="ts">
  import { commandFor } from "../app/menu-keys";
  import { listen } from "../backend/shell";
  import type { PlayState } from "../screens/play/state.svelte";
  import { onBack } from "./back";
  import FileDrop from "./FileDrop.svelte";
  import { obey } from "./menu";
  import { navigation } from "./navigation.svelte";
  import { notices } from "./notices.svelte";
  import { keepTryingToSave } from "./saving";

  const { play }: { play: PlayState } = $props();

  let hovering = $state(false);
  const isAway = $derived(navigation.place !== "play");

  void listen((event) => {
    if (event.kind === "notice") notices.show(event.text);
    else if (event.kind === "unsaved") keepTryingToSave(event.cause);
    else if (event.kind === "hovering") hovering = event.files;
    else if (event.kind === "files-waiting") navigation.importFiles("waiting");
    else obey(event.command, play);
  });

  $effect(() => {
    if (isAway) return onBack(() => navigation.goBack());
  });

  function onkeydown(event: KeyboardEvent): void {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    obey(command, play);
  }
</script>

<svelte:window {onkeydown} />

{#if hovering}
  <FileDrop />
{/if}
