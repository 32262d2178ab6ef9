<?xml version="1.0" encoding="UTF-8"?>
<language name="JSON" version="1" kateversion="5.79" section="Other" extensions="*.json;*.tmj;*.ldtk">
  <highlighting>
    <list name="Constant">
      <item>true</item> <item>false</item> <item>null</item>
    </list>
    <contexts>
      <context name="Text" attribute="Text" lineEndContext="#stay">
        <RegExpr String='"(\\.|[^"\\])*"(?=\s*:)' attribute="Name"/>
        <RegExpr String='"(\\.|[^"\\])*"?' attribute="String"/>
        <RegExpr String="-?[0-9][\w.+-]*" attribute="Number"/>
        <keyword String="Constant" attribute="Constant"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Name" defStyleNum="dsFunction"/>
    </itemDatas>
  </highlighting>
</language>
