<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bulkhead-level">
    <comment>Bulkhead level</comment>
    <sub-class-of type="application/json"/>
    <icon name="bulkhead"/>
    <glob pattern="*.bulkhead"/>
  </mime-type>
  <mime-type type="application/x-byond-map">
    <comment>SS13 map</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.dmm"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
</mime-info>
