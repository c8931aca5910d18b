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
  import { percent } from "../../words/formats";
  import { t } from "../../words/say";
  import { device } from "../shared/device.svelte";
  import PinSetting from "../shared/PinSetting.svelte";
  import Backup from "./Backup.svelte";
  import BoardSample from "./BoardSample.svelte";
  import EndgameTables from "./EndgameTables.svelte";
  import LanguageSetting from "./LanguageSetting.svelte";

  const boards = $derived([
    { value: "tournament", label: t("settings-board-tournament") },
    { value: "walnut", label: t("settings-board-walnut") },
    { value: "red-and-black", label: t("settings-board-red-and-black") },
    { value: "high-contrast", label: t("settings-board-high-contrast") },
  ] as const);
  const themes = $derived([
    { value: "system", label: t("settings-theme-system") },
    { value: "light", label: t("settings-theme-light") },
    { value: "dark", label: t("settings-theme-dark") },
  ] as const);
  const textSizes = $derived([
    { value: "normal", label: percent(1) },
    { value: "large", label: percent(1.2) },
    { value: "larger", label: percent(1.4) },
    { value: "largest", label: percent(2) },
  ] as const);
  const speeds = $derived([
    { value: "slow", label: t("settings-speed-slow") },
    { value: "normal", label: t("settings-speed-normal") },
    { value: "fast", label: t("settings-speed-fast") },
    { value: "off", label: t("settings-speed-off") },
  ] as const);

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

<Page title={t("common-settings")} onback={isInTheRail.current ? undefined : onback}>
  <!-- First, for someone who cannot read the rest. -->
  <section class="card">
    <LanguageSetting />
  </section>
  <section class="card" aria-label={t("settings-board-section")}>
    <Choice
      legend={t("settings-board")}
      options={boards}
      value={values.board}
      onchange={(board) => settings.change({ board })}
      stacked
    >
      {#snippet picture(style)}
        <BoardSample {style} />
      {/snippet}
    </Choice>
    <Switch
      label={t("settings-numbers")}
      detail={t("settings-numbers-detail")}
      checked={values.squareNumbers}
      onchange={(squareNumbers) => settings.change({ squareNumbers })}
    />
    <Switch
      label={t("settings-one-tap")}
      detail={t("settings-one-tap-detail")}
      checked={values.oneTapMoves}
      onchange={(oneTapMoves) => settings.change({ oneTapMoves })}
    />
    <Choice
      legend={t("settings-speed")}
      options={speeds}
      value={values.animation}
      onchange={(animation) => settings.change({ animation })}
    />
  </section>
  <section class="card" aria-label={t("settings-look-section")}>
    <Choice
      legend={t("settings-theme")}
      options={themes}
      value={values.theme}
      onchange={(theme) => settings.change({ theme })}
    />
    <Choice
      legend={t("settings-text-size")}
      options={textSizes}
      value={values.textSize}
      onchange={(textSize) => settings.change({ textSize })}
    />
    <Switch
      label={t("settings-sound")}
      detail={t("settings-sound-detail")}
      checked={values.sound}
      onchange={setSound}
    />
  </section>
  <section class="card" aria-label={t("settings-computer-section")}>
    <Switch
      label={t("settings-coach")}
      detail={t("settings-coach-detail")}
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
    <section class="card" aria-label={t("settings-backups-section")}>
      <Backup />
    </section>
    <section class="card" aria-label={t("settings-players-section")}>
      <Setting title={t("settings-players")}>
        {t("settings-players-detail")}
        {#snippet buttons()}
          <button type="button" class="button" onclick={onplayer}>{t("settings-your-page")}</button>
        {/snippet}
      </Setting>
      <PinSetting wasSet={hasPin.status === "fulfilled" && hasPin.value} />
      <Setting title="Checkers Master">
        {t("settings-about-detail")}
        {#snippet buttons()}
          <button type="button" class="button" onclick={onabout}>{t("settings-about")}</button>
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
