import { TRANSLATIONS } from "../support/locales";
import { PSEUDO } from "../support/pseudo-language";
import { testScenes } from "./walk";

testScenes([
  ["smallPhone", "light", "normal", [...TRANSLATIONS, PSEUDO]],
  ["phone", "dark", "normal"],
  ["phoneOnItsSide", "light", "normal", TRANSLATIONS],
]);
