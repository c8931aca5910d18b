import { TRANSLATIONS } from "../support/locales";
import { PSEUDO } from "../support/pseudo-language";
import { testScenes } from "./walk";

testScenes([
  ["smallPhone", "dark", "largest", [...TRANSLATIONS, PSEUDO]],
  ["phoneOnItsSide", "dark", "largest"],
  ["laptop", "light", "largest"],
]);
