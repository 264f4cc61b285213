// Joins the features to the page.

import { startDoubleTapGuard } from "tableside/double-tap";
import { enhance, enhancer } from "tableside/enhance";
import { openJournal } from "tableside/journal/sheet";
import { startReceivingLists } from "tableside/lists/receiving";
import { onPage, startNavigation } from "tableside/navigation";
import { startOffline } from "tableside/offline/installing";
import { onBarButton } from "tableside/page/bar";
import { startEntrySheets } from "tableside/page/entry-sheet";
import { addPin } from "tableside/page/pins";
import { keepRangesWhole } from "tableside/page/ranges";
import { openRollMenu } from "tableside/page/roll-menu";
import { startSettings } from "tableside/page/settings";
import { showPlaceInSideList } from "tableside/page/side-list";
import { sortAndFilter } from "tableside/page/stat-list";
import { roomForLoneLink, scrollByKeyboard } from "tableside/page/tap-targets";
import { startRuntimeEarly } from "tableside/runtime";
import { startSearch } from "tableside/search/start";
import { startMigration } from "tableside/storage/migration";
import { openStore } from "tableside/storage/store";
import { mountTool } from "tableside/tools/panel";
import { makeDiceTappable } from "tableside/tray/in-text";
import { openTray } from "tableside/tray/sheet";

startRuntimeEarly();
await openStore();
startMigration();
startDoubleTapGuard();

enhancer(".ts-entry[data-id]", addPin);
enhancer(".ts-entry[data-id]", makeDiceTappable);
enhancer(":is(p, li, td, strong):not(.ts-tool *)", keepRangesWhole);
enhancer(".ts-tool", mountTool);
enhancer(".ts-stat-list", sortAndFilter);
enhancer(".ts-body :is(p, li) > a:only-child", roomForLoneLink);
enhancer("pre > code, table:not([class]), .ts-wide", scrollByKeyboard);
onBarButton("roll", openRollMenu);
onBarButton("dice", openTray);
onBarButton("journal", openJournal);
onPage(enhance);
onPage(showPlaceInSideList);

startEntrySheets();
startReceivingLists();
startSettings();
startSearch();
startNavigation();
startOffline();
