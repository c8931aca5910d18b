import { speak } from "../../ui/words/language";
import { wordsOf } from "./locales";

speak(wordsOf("en"));
