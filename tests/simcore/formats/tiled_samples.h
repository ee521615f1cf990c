#pragma once

/// A room with a door to space, and scenery over one of its walls.
inline constexpr const char* tiledRoom =
    R"tmx(<map orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="4" columns="2">
  <image source="set.png" width="32" height="32"/>
  <tile id="0" type="Wall"/>
  <tile id="2"><properties><property name="bulkhead" value="door"/></properties></tile>
 </tileset>
 <!-- The lowest -->
 <layer id="1" name="Ground" width="5" height="3">
  <data encoding="csv">1,1,1,1,0, 1,2,2,3,0, 1,1,1,1,0</data>
 </layer>
 <layer id="2" name="Trim" width="5" height="3">
  <data encoding="csv">0,4,0,0,0, 0,0,0,0,0, 0,0,0,0,0</data>
 </layer>
 <objectgroup id="3" name="Things">
  <object id="1" name="eye" type="camera" x="20" y="20" width="8" height="8">
   <properties><property name="facing" value="east"/></properties>
  </object>
 </objectgroup>
</map>
)tmx";
