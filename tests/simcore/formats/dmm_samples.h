#pragma once

#include "simcore/level/thing.h"

// Apart from their tests, as moc cannot read past raw strings like these.

inline constexpr const char* classicMap = R"dmm("a" = (/turf/closed/wall,/area/station)
"b" = (/obj/item/paper{name = "a; \"b\" // }c"; info = list("x" = list(1,2),'f.dmi'); n = 1e+007; n = null},/obj/item/pen,/turf/open/floor/plating,/turf/open/floor/iron{dir = 4},/area/station{name = "Hall"})
"d" = (/turf/open/space,/area/space)

(1,1,1) = {"
aad
abd
"}
)dmm";

inline const simcore::Variables paperVariables{{"name", R"("a; \"b\" // }c")"},
                                               {"info", R"(list("x" = list(1,2),'f.dmi'))"},
                                               {"n", "1e+007"},
                                               {"n", "null"}};

inline constexpr const char* tgmMap =
    R"dmm(//MAP CONVERTED BY dmm2tgm.py THIS HEADER COMMENT PREVENTS RECONVERSION, DO NOT REMOVE
"aa" = (
/turf/closed/wall,
/area/station)
"ac" = (
/obj/item/pen{
	pixel_x = -3;
	name = "red"
	},
/turf/open/floor/iron,
/area/station)
"ad" = (
/turf/open/floor/iron,
/area/station)

(1,1,1) = {"
aa
ac
"}
(2,1,1) = {"
aa
ad
"}
)dmm";
