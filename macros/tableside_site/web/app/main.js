// Joins the features to the page.

import { onBarButton } from "tableside/bar";
import { enhance, enhancer } from "tableside/enhance";
import { startEntrySheets } from "tableside/entry-sheet";
import { onPage, startNavigation } from "tableside/navigation";
import { startOffline } from "tableside/offline/installing";
import { addPin } from "tableside/pins";
import { openRollMenu } from "tableside/roll-menu";
import { startRuntimeEarly } from "tableside/runtime";
import { startSearch } from "tableside/search/start";
import { sortAndFilter } from "tableside/stat-list";
import { mountTool } from "tableside/tools/panel";

enhancer(".ts-entry[data-id]", addPin);
enhancer(".ts-tool", mountTool);
enhancer(".ts-stat-list", sortAndFilter);
onBarButton("roll", openRollMenu);
onPage(enhance);

startEntrySheets();
startSearch();
startNavigation();
startRuntimeEarly();
startOffline();
