<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { commands } from "../../backend/commands";
  import Choice from "../../controls/Choice.svelte";
  import Page from "../../controls/Page.svelte";
  import Setting from "../../controls/Setting.svelte";
  import Switch from "../../controls/Switch.svelte";
  import { backups } from "../../services/backups.svelte";
  import { settings } from "../../services/settings.svelte";
  import { playSound } from "../../services/sound";
  import { tables } from "../../services/tables.svelte";
  import { device } from "../shared/device.svelte";
  import PinSetting from "../shared/PinSetting.svelte";
  import Backup from "./Backup.svelte";
  import BoardSample from "./BoardSample.svelte";
  import EndgameTables from "./EndgameTables.svelte";
  import LanguageSetting from "./LanguageSetting.svelte";

  const BOARDS = [
    { value: "tournament", label: "Tournament" },
    { value: "walnut", label: "Walnut" },
    { value: "red-and-black", label: "Red and black" },
    { value: "high-contrast", label: "High contrast" },
  ] as const;
  const THEMES = [
    { value: "system", label: "System" },
    { value: "light", label: "Light" },
    { value: "dark", label: "Dark" },
  ] as const;
  const TEXT_SIZES = [
    { value: "normal", label: "100%" },
    { value: "large", label: "120%" },
    { value: "larger", label: "140%" },
    { value: "largest", label: "200%" },
  ] as const;
  const SPEEDS = [
    { value: "slow", label: "Slow" },
    { value: "normal", label: "Normal" },
    { value: "fast", label: "Fast" },
    { value: "off", label: "Off" },
  ] as const;

  interface Props {
    onplayer: () => void;
    onabout: () => void;
    onback: () => void;
  }

  const { onplayer, onabout, onback }: Props = $props();

  /** The bottom bar has no tab for Settings, so there it lies over another screen. */
  const isInTheRail = new MediaQuery("(min-aspect-ratio: 6 / 5)");

  const { values } = $derived(settings);

  function setSound(sound: boolean): void {
    settings.change({ sound });
    playSound("move");
  }
</script>

<Page title="Settings" onback={isInTheRail.current ? undefined : onback}>
  <section class="card" aria-label="The board">
    <Choice
      legend="Board"
      options={BOARDS}
      value={values.board}
      onchange={(board) => settings.change({ board })}
      stacked
    >
      {#snippet picture(style)}
        <BoardSample {style} />
      {/snippet}
    </Choice>
    <Switch
      label="Square numbers"
      detail="The numbers that moves are written with"
      checked={values.squareNumbers}
      onchange={(squareNumbers) => settings.change({ squareNumbers })}
    />
    <Switch
      label="One-tap moves"
      detail="Tapping a piece that has only one move plays it"
      checked={values.oneTapMoves}
      onchange={(oneTapMoves) => settings.change({ oneTapMoves })}
    />
    <Choice
      legend="Animation speed"
      options={SPEEDS}
      value={values.animation}
      onchange={(animation) => settings.change({ animation })}
    />
  </section>
  <section class="card" aria-label="Look and sound">
    <LanguageSetting />
    <Choice
      legend="Light or dark"
      options={THEMES}
      value={values.theme}
      onchange={(theme) => settings.change({ theme })}
    />
    <Choice
      legend="Text size"
      options={TEXT_SIZES}
      value={values.textSize}
      onchange={(textSize) => settings.change({ textSize })}
    />
    <Switch
      label="Sound"
      detail="Moves, captures, crowning and the result"
      checked={values.sound}
      onchange={setSound}
    />
  </section>
  <section class="card" aria-label="The computer">
    <Switch
      label="Coach mode"
      detail="Warns of a blunder, and offers to take it back"
      checked={values.coachMode}
      onchange={(coachMode) => settings.change({ coachMode })}
    />
    <EndgameTables />
  </section>
  <!-- Drawn only once its rows and those above are known, so that no button moves from under a finger. -->
  {#await Promise.allSettled([
    commands.hasPin(),
    device.known,
    backups.refresh(),
    tables.refresh(),
  ]) then [hasPin]}
    <section class="card" aria-label="Backups">
      <Backup />
    </section>
    <section class="card" aria-label="Players and the app">
      <Setting title="Players">
        Each has their own games, progress and settings.
        {#snippet buttons()}
          <button type="button" class="button" onclick={onplayer}>Your page</button>
        {/snippet}
      </Setting>
      <PinSetting wasSet={hasPin.status === "fulfilled" && hasPin.value} />
      <Setting title="Checkers Master">
        The version, the licences, and where your games are kept.
        {#snippet buttons()}
          <button type="button" class="button" onclick={onabout}>About</button>
        {/snippet}
      </Setting>
    </section>
  {/await}
</Page>

<style>
  section {
    display: grid;
    gap: var(--space-4);
    min-width: 0;
    padding: var(--space-4);
  }
</style>
