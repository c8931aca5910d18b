import { TRANSLATIONS } from "../support/locales";
import { testScenes } from "./walk";

testScenes([
  ["tablet", "dark", "normal"],
  ["laptop", "light", "normal", TRANSLATIONS],
  ["desktop", "dark", "normal"],
]);
