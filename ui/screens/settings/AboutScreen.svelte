<script lang="ts">
  import icon from "../../../src-tauri/icons/icon.svg";
  import { commands, type System } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import Page from "../../controls/Page.svelte";
  import Sentence from "../../controls/Sentence.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { scrollsByKeyboard } from "../../controls/scroll";
  import { notices } from "../../services/notices.svelte";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import { slot } from "../../words/slot";
  import { device } from "../shared/device.svelte";

  /** Joins the lines of each paragraph, which would break raggedly on a phone. */
  const flowing = (file: { default: string }): string =>
    file.default.replace(/(\S)\n *(?=\S)/g, "$1 ");

  const TEXTS = [
    { title: phrase("settings-mit"), load: () => import("../../../LICENSE-MIT?raw").then(flowing) },
    {
      title: phrase("settings-apache"),
      load: () => import("../../../LICENSE-APACHE?raw").then(flowing),
    },
    {
      title: phrase("settings-third-party"),
      detail: phrase("settings-third-party-detail"),
      load: () =>
        import("../../../src-tauri/packaging/THIRD-PARTY-NOTICES.txt?raw").then(
          (file) => file.default,
        ),
    },
  ];

  const SYSTEM_BACKUP: Record<System, Phrase | undefined> = {
    android: phrase("settings-android-backup"),
    ios: phrase("settings-ios-backup"),
    desktop: undefined,
  };

  const { onback }: { onback: () => void } = $props();

  let shown: (typeof TEXTS)[number] | undefined = $state.raw();
  let logSavedAs: string | null = $state(null);

  const systemBackup = $derived(SYSTEM_BACKUP[device.system]);

  async function offerLog(): Promise<void> {
    if (device.hasShareSheet) await commands.shareErrorLog();
    else logSavedAs = await commands.saveErrorLog();
  }
</script>

<Page title={t("settings-about")} {onback}>
  {#await Promise.all([commands.about(), commands.hasLoggedErrors()]) then [about, hasErrors]}
    <section class="card" aria-label={t("settings-app-section")}>
      <header>
        <img src={icon} alt="" width="72" height="72">
        <div>
          <h2>Checkers Master</h2>
          <p class="muted">{t("settings-version", { version: about.version })}</p>
        </div>
      </header>
      <p>
        {t("settings-what-it-is")}
      </p>
      {#if systemBackup}
        <p>{say(systemBackup)}</p>
      {/if}
      <p>{t("settings-free-software")}</p>
      <p class="muted">
        <Sentence words={t("settings-data-folder", { folder: slot("path") })}>
          {#snippet path()}
            <span class="path">{about.dataFolder}</span>
          {/snippet}
        </Sentence>
      </p>
    </section>
    {#if hasErrors}
      <LinkList
        title={t("settings-bug-report")}
        links={[
          {
            title: device.hasShareSheet ? t("settings-share-log") : t("settings-save-log"),
            detail: logSavedAs
              ? t("settings-log-saved", { file: logSavedAs })
              : t("settings-log-detail"),
            open: () => void offerLog().catch(notices.report),
          },
        ]}
      />
    {/if}
    <LinkList
      title={t("settings-licences")}
      links={TEXTS.map((text) => ({
        title: say(text.title),
        detail: text.detail === undefined ? undefined : say(text.detail),
        open: () => (shown = text),
      }))}
    />
  {/await}
</Page>

{#if shown}
  <Sheet title={say(shown.title)} tall onclose={() => (shown = undefined)}>
    {#await shown.load() then text}
      <pre class="path" lang="en" {@attach scrollsByKeyboard}>{text}</pre>
    {/await}
  </Sheet>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-4);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
  }

  h2 {
    font-size: var(--text-large);
  }

  pre {
    font: inherit;
    font-size: var(--text-small);
    white-space: pre-line;
  }
</style>
