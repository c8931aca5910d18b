<script lang="ts">
  import Languages from "@lucide/svelte/icons/languages";
  import Select from "../../controls/Select.svelte";
  import { loadLanguage } from "../../services/language";
  import { settings } from "../../services/settings.svelte";
  import { allLanguages } from "../../words/language";
  import { t } from "../../words/say";

  const languages = allLanguages();

  /** In the language itself, so that it can be found from any other. */
  function nameOf(code: string): string {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
  }

  const chosen = $derived(languages.find((code) => code === settings.values.language));

  function choose(code: string): void {
    settings.change({ language: code || null });
    void loadLanguage();
  }
</script>

<Select
  label={t("settings-language")}
  Icon={Languages}
  options={[
    { value: "", label: t("settings-language-of-system") },
    ...languages.map((code) => ({ value: code, label: nameOf(code), lang: code })),
  ]}
  value={chosen ?? ""}
  onchange={choose}
/>
