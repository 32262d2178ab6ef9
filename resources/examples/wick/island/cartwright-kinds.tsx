<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="kinds" tilewidth="8" tileheight="8" tilecount="12" columns="0" objectalignment="topleft">
 <properties>
  <property name="cartwright" type="int" value="1"/>
 </properties>
 <tile id="0" type="player" x="8" y="0" width="8" height="8">
  <properties>
   <property name=":looks" value="1,8,8"/>
   <property name=":player" type="bool" value="true"/>
  </properties>
  <image source="cartwright-sheet.png" width="128" height="128"/>
 </tile>
 <tile id="1" type="lamp" x="88" y="8" width="8" height="8">
  <properties>
   <property name=":looks" value="27,8,8"/>
   <property name="guarded" type="bool" value="false"/>
  </properties>
  <image source="cartwright-sheet.png" width="128" height="128"/>
 </tile>
 <tile id="2" type="brazier" x="120" y="0" width="8" height="8">
  <properties>
   <property name=":looks" value="15,8,8"/>
  </properties>
  <image source="cartwright-sheet.png" width="128" height="128"/>
 </tile>
 <tile id="3" type="gate" x="112" y="0" width="8" height="8">
  <properties>
   <property name=":looks" value="14,8,8"/>
   <property name="opener" type="object" value="0"/>
  </properties>
  <image source="cartwright-sheet.png" width="128" height="128"/>
 </tile>
 <tile id="4" type="sign" x="104" y="0" width="8" height="8">
  <properties>
   <property name=":looks" value="13,8,8"/>
   <property name="text" value=""/>
  </properties>
  <image source="cartwright-sheet.png" width="128" height="128"/>
 </tile>
 <tile id="5" type="wax" x="96" y="0" width="8" height="8">
  <properties>
   <property name=":looks" value="12,8,8"/>
  </properties>
  <image source="cartwright-sheet.png" width="128" height="128"/>
 </tile>
 <tile id="6" type="moth" x="0" y="8" width="8" height="8">
  <properties>
   <property name=":looks" value="16,8,8"/>
  </properties>
  <image source="cartwright-sheet.png" width="128" height="128"/>
 </tile>
 <tile id="7" type="drip" x="16" y="8" width="8" height="8">
  <properties>
   <property name=":looks" value="18,8,8"/>
  </properties>
  <image source="cartwright-sheet.png" width="128" height="128"/>
 </tile>
 <tile id="8" type="crab" x="32" y="8" width="8" height="8">
  <properties>
   <property name=":looks" value="20,8,8"/>
   <property name="path" value=""/>
   <property name="path:type" value="path"/>
  </properties>
  <image source="cartwright-sheet.png" width="128" height="128"/>
 </tile>
 <tile id="9" type="snuffer" x="48" y="8" width="8" height="8">
  <properties>
   <property name=":looks" value="22,8,8"/>
  </properties>
  <image source="cartwright-sheet.png" width="128" height="128"/>
 </tile>
 <tile id="10" type="frog" x="64" y="8" width="8" height="8">
  <properties>
   <property name=":looks" value="24,8,8"/>
  </properties>
  <image source="cartwright-sheet.png" width="128" height="128"/>
 </tile>
 <tile id="11" type="stairs" x="0" y="0" width="8" height="8">
  <properties>
   <property name=":looks" value="0,8,8"/>
  </properties>
  <image source="cartwright-sheet.png" width="128" height="128"/>
 </tile>
</tileset>
