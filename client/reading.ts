// This is the script of the pages that have no terminal. They load it only to complete the owner's theme.
import { applyTheme } from "./view/theme.ts";

applyTheme();
