<!-- What reaches the app from outside any screen: Rust's events, the menu's keys, and Back. -->
<script lang="ts">
  import { Channel } from "@tauri-apps/api/core";
  import { commands, type PageEvent } from "../backend/commands";
  import { isTextField } from "../controls/keys";
  import type { PlayState } from "../screens/play/state.svelte";
  import { onBack, pressBack } from "../services/back";
  import { backups } from "../services/backups.svelte";
  import { friends } from "../services/friends.svelte";
  import { notices } from "../services/notices.svelte";
  import { pin } from "../services/pin.svelte";
  import { players } from "../services/players.svelte";
  import { refreshAll } from "../services/reloading";
  import { saving } from "../services/saving.svelte";
  import { phrase } from "../words/say";
  import ClosingSheet from "./ClosingSheet.svelte";
  import FileDrop from "./FileDrop.svelte";
  import { obey, takeWaitingFiles } from "./menu";
  import { commandFor } from "./menu-keys";
  import { navigation } from "./navigation.svelte";

  const { play }: { play: PlayState } = $props();

  let hovering = $state(false);
  let isClosing = $state(false);
  const { canGoBack } = $derived(navigation);

  friends.show = (game, isNews) => navigation.push({ screen: "friend", game, isNews });
  void commands.listen(new Channel(hear));

  function hear(event: PageEvent): void {
    if (event.kind === "notice") notices.show(event.text);
    else if (event.kind === "unsaved") saving.keepTrying(event);
    else if (event.kind === "reloaded") void refreshAll().finally(startAfresh);
    else if (event.kind === "hovering") hovering = event.files;
    else if (event.kind === "files-waiting") void takeWaitingFiles();
    else if (event.kind === "message") void friends.receive(event.text, "opened");
    else if (event.kind === "backup-found") void backups.offerFound();
    else if (event.kind === "closing-unsaved") void saving.check().then(() => (isClosing = true));
    else obey(event.command, play);
  }

  let lastPlayer = players.open.id;

  function startAfresh(): void {
    if (players.open.id === lastPlayer) {
      navigation.startAfresh();
    } else {
      lastPlayer = players.open.id;
      navigation.startOver();
      notices.announce(phrase("app-now-playing", { name: players.open.name }));
    }
  }

  $effect(() => {
    if (canGoBack) return onBack(navigation.back);
  });

  function onkeydown(event: KeyboardEvent): void {
    const command = commandFor(event);
    const isBack = event.altKey && event.key === "ArrowLeft" && !isTextField(event.target);
    if (!command && !isBack) return;
    event.preventDefault();
    if (command) obey(command, play);
    else pressBack();
  }
</script>

<svelte:window {onkeydown} />

{#if hovering}
  <FileDrop />
{/if}
{#if isClosing}
  <ClosingSheet onstay={() => (isClosing = false)} />
{/if}
{#if friends.sheet}
  {#await import("../screens/friends/FriendSheets.svelte") then { default: FriendSheets }}
    <FriendSheets />
  {/await}
{/if}
{#if backups.hasSheet}
  {#await import("../screens/backups/BackupSheets.svelte") then { default: BackupSheets }}
    <BackupSheets />
  {/await}
{/if}
{#if pin.answer}
  {#await import("../screens/shared/PinSheet.svelte") then { default: PinSheet }}
    <PinSheet onanswer={(isEntered) => pin.answer?.(isEntered)} />
  {/await}
{/if}
